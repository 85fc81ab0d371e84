// Numbers and names, as they are written on screen.

export const signed = (n: number) => (n < 0 ? `−${-n}` : `+${n}`);

/** "1 Advance", "2 Advances". */
export const counted = (n: number, noun: string) => `${n} ${noun}${n === 1 ? "" : "s"}`;

/** The parts that are there, with a dot between them. */
export const dotted = (...parts: (string | false | null | undefined)[]) => parts.filter(Boolean).join(" · ");
