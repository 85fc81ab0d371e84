// Which lines of the log came while the tab was hidden, closed or cut off.
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { recall, remember, roomCode } from "../kit/browser";
import { useAccepted, useCatchingUp, useShow } from "../kit/live/screen";

const KEY = `seen:${roomCode}`;
let seen = Number(recall(KEY) ?? Number.POSITIVE_INFINITY); // A first visit has missed nothing.

/** The ids of those lines. */
export const missed = signal<number[]>([]);

export function forgetMissed(): void {
  missed.value = [];
}

function note(ids: number[], unseen: boolean): void {
  const now = ids.filter((id) => missed.value.includes(id) || (unseen && id > seen));
  if (now.join() !== missed.value.join()) missed.value = now;
  if (document.hidden || !ids.length) return;
  seen = Math.max(...ids);
  remember(KEY, String(seen));
}

/** Keeps `missed` up to date. Call it once on a screen. */
export function useMissedLines(): void {
  const { log } = useShow();
  const catchingUp = useCatchingUp();
  useLayoutEffect(() => {
    const ids = log.map(({ id }) => id);
    const onReturn = () => note(ids, false);
    note(ids, catchingUp || document.hidden);
    document.addEventListener("visibilitychange", onReturn);
    return () => document.removeEventListener("visibilitychange", onReturn);
  }, [log, catchingUp]);
  useAccepted(forgetMissed);
}
