// The TV trails the table, so that each thing that happens gets its moment. It never holds play up.
import { signal } from "@preact/signals";
import type { Event } from "../generated/live";
import type { Public } from "../generated/table";
import type { Broadcast } from "../generated/tv";
import { lengthOf } from "./pacing";

/** A beat that has others waiting behind it ends early, but never before this: nothing may flash. */
const SHORTEST_MS = 900;
/** Past this much waiting, the oldest news is dropped. */
const MOST_BEHIND_MS = 8000;

export interface Frame {
  show: Public;
  screen: Broadcast;
}

export interface Beat {
  id: number;
  event: Event;
  /** How long it has the screen if nothing hurries it. 0 for one that has no picture. */
  ms: number;
  /** The table before and after the command that caused it. */
  before: Frame;
  after: Frame;
}

/** What is on screen. `beat` lies over `frame`. */
export const showing = signal<{ frame: Frame; beat?: Beat } | null>(null);

const listeners = new Set<(beat: Beat) => void>();
let queue: Beat[] = [];
let playing: { beat: Beat; since: number } | undefined;
let live: Frame;
let timer: number | undefined;
let count = 0;

/** Hears every event at the moment when the TV shows it, which may be after the table did. Returns how to stop. */
export function onBeat(listener: (beat: Beat) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** With `afresh`, after a load or a reconnection, whatever was waiting is old news. */
export function receive(frame: Frame, events: Event[], afresh: boolean): void {
  if (afresh || isCorrected(live, frame)) [queue, playing] = [[], undefined];
  const before = afresh ? frame : live;
  live = frame;
  for (const event of afresh ? [] : events) {
    queue.push({ id: count++, event, ms: lengthOf(event, events), before, after: frame });
  }
  while (queue[0]?.after !== frame && queue.reduce((sum, { ms }) => sum + hurried(ms), 0) > MOST_BEHIND_MS) {
    queue.shift();
  }
  advance();
}

/** Whether something has just been undone, so that a beat could show what never happened. */
function isCorrected(before: Frame, after: Frame): boolean {
  const latest = before.show.log[before.show.log.length - 1]?.id ?? 0;
  return after.show.log.some(({ id, event }) => id > latest && (event === "Undone" || event === "Cancelled"));
}

const hurried = (ms: number) => Math.min(ms, Math.max(SHORTEST_MS, ms / 2));

function msLeft(): number {
  if (!playing) return 0;
  const { beat, since } = playing;
  const overtaken = queue.some(({ ms, after }) => ms > 0 && after !== beat.after);
  return since + (overtaken ? hurried(beat.ms) : beat.ms) - Date.now();
}

function advance(): void {
  clearTimeout(timer);
  const begun: Beat[] = [];
  while (msLeft() <= 0 && (playing || queue.length)) {
    const beat = queue.shift();
    playing = beat && { beat, since: Date.now() };
    if (beat) begun.push(beat);
  }
  if (playing) timer = setTimeout(advance, msLeft());
  // Until its last beat, a command's consequences stay out of sight: the winner must not come before the roll.
  const frame = queue.find(({ ms }) => ms > 0)?.before ?? live;
  showing.value = { frame, beat: playing?.beat };
  for (const beat of begun) for (const listener of listeners) listener(beat);
}
