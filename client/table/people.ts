// Looking people up in the show.
import type { Person, Public } from "../generated/table";

export const nameOf = (show: Public, who: string | null | undefined) => show.people[who ?? ""]?.name ?? "someone";

export const namesOf = (show: Public, ids: string[]) => ids.map((who) => nameOf(show, who)).join(" & ");

/** Those of the ids that everyone may know of. */
export const peopleOf = (show: Public, ids: string[]): Person[] => ids.flatMap((who) => show.people[who] ?? []);

export const activePeople = (show: Public) => peopleOf(show, show.roster).filter(({ status }) => status === "active");

export const titleName = (show: Public, id: string | null) => show.titles.find((each) => each.id === id)?.name ?? "";

export const beltsOf = (show: Public, who: string) =>
  show.titles.filter(({ holders, retired }) => !retired && holders?.includes(who));

export const teamsOf = (show: Public, who: string) => show.teams.filter(({ members }) => members?.includes(who));

/** Whether a move is waiting for an answer. */
export const isResolving = (show: Public) => show.waiting.prompt != null;

export const hasBots = (show: Public) => show.promotion.auto_creative || activePeople(show).some(({ bot }) => bot);

/** Those in the segment, or in the ring. */
export function onScreen({ stage: { scene } }: Public): string[] {
  if (scene?.scene === "segment") return scene.who;
  const spots = scene?.scene === "match" ? scene.corners.flatMap((corner) => corner.spots) : [];
  return spots.filter(({ place }) => place !== "waiting" && place !== "out").map(({ who }) => who);
}
