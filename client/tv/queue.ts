// The TV trails the table, so that each thing that happens gets its moment. It never holds play up.
import { signal } from "@preact/signals";
import type { Event } from "../generated/live";
import type { Public } from "../generated/table";
import type { Broadcast } from "../generated/tv";
import { type Timing, timingOf } from "./timing";

/** Past this much waiting, beats are dropped: the oldest first, and the major ones last. */
const MOST_BEHIND_MS = 7000;
/** Left out of a segment that plays as highlights, since dozens of them come at once. */
const PLAY_BY_PLAY: Event["event"][] = [
  "entrance",
  "dice",
  "outcome",
  "control",
  "interrupt",
  "tag",
  "entrant",
  "elimination",
  "threat",
  "escape",
  "reveal",
];

export interface Frame {
  show: Public;
  screen: Broadcast;
}

export interface Beat extends Timing {
  id: number;
  event: Event;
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
  const hurried = frame.screen.highlights || (before.screen.highlights && !frame.screen.segment_kind);
  for (const event of afresh ? [] : events) {
    if (hurried && PLAY_BY_PLAY.includes(event.event)) continue;
    queue.push({ id: count++, event, ...timingOf(event, events), before, after: frame });
  }
  catchUp();
  advance();
}

function catchUp(): void {
  while (queue.reduce((sum, { least }) => sum + least, 0) > MOST_BEHIND_MS) {
    const old = queue.filter(({ after }) => after !== live);
    const dropped = old.find(({ major }) => !major) ?? old[0];
    if (!dropped) return;
    queue = queue.filter((beat) => beat !== dropped);
  }
}

/** Whether something has just been undone, so that a beat could show what never happened. */
function isCorrected(before: Frame, after: Frame): boolean {
  const latest = before.show.log[before.show.log.length - 1]?.id ?? 0;
  return after.show.log.some(({ id, event }) => id > latest && (event === "Undone" || event === "Cancelled"));
}

function msLeft(): number {
  if (!playing) return 0;
  const { beat, since } = playing;
  const overtaken = queue.some(({ ms, after }) => ms > 0 && after !== beat.after);
  return since + (overtaken ? beat.least : beat.ms) - Date.now();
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
  // What a beat has yet to tell stays out of sight: the winner must not come before the roll.
  const frame = (playing?.beat.covers ? playing.beat : queue.find(({ ms }) => ms > 0))?.before ?? live;
  showing.value = { frame, beat: playing?.beat };
  for (const beat of begun) for (const listener of listeners) listener(beat);
}
