// A paste that has been read, and how far its review has got. It stays in the browser until it is saved or discarded.
import { computed, signal } from "@preact/signals";
import type { Pasted, Query } from "../../generated/content";
import { recall, remember, roomCode } from "../../kit/browser";
import { same, valueAt } from "../form/place";
import type { Work } from "../form/workbench";

const KEY = `paste:${roomCode}`;

export interface Review {
  text: string;
  /** Missing while the text is still being entered. */
  pasted?: Pasted;
  work?: Work;
  /** The doubts that have been looked at and accepted, by their position in `pasted`. */
  settled?: number[];
}

export const review = signal<Review>(JSON.parse(recall(KEY) || "null") ?? { text: "" });

export function update(changes: Partial<Review>): void {
  review.value = { ...review.peek(), ...changes };
  remember(KEY, JSON.stringify(review.peek()));
}

export const forget = () => remember(KEY, "");

export type OpenDoubt = Query & { number: number };

/** The doubts that are not settled. Correcting the part that is in doubt settles one too. */
export const openDoubts = computed((): OpenDoubt[] => {
  const { pasted, work, settled = [] } = review.value;
  const corrected = ({ path }: Query) =>
    work && path.length > 2 && !same(valueAt(work.content, path), valueAt(pasted?.draft.content, path));
  return (pasted?.doubts ?? [])
    .map((doubt, number) => ({ ...doubt, number }))
    .filter((doubt) => !settled.includes(doubt.number) && !corrected(doubt));
});

export const settle = ({ number }: OpenDoubt) => update({ settled: [...(review.peek().settled ?? []), number] });
