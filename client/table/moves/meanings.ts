/** What it looks like in the ring when Wrestling is rolled on each. */
export const IN_THE_RING: Record<string, string> = {
  work: "Holds and technique",
  power: "Risky strength",
  look: "Show your character",
  heat: "Build it together",
  real: "Do it for real",
  audience: "Ride the crowd",
};

export const meaningsFor = (move: string | undefined) => (move === "wrestling" ? IN_THE_RING : undefined);
