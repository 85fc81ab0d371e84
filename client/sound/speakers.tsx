// The two ways to be the room's speaker. Neither draws anything.
import { effect } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useEvents, useShow } from "../kit/live/screen";
import type { onBeat, showing } from "../tv/queue";
import { timingOf } from "../tv/timing";
import { Director } from "./Director";

/** The longest that a sound waits behind those of earlier commands. */
const MOST_BEHIND_MS = 3000;

function useDirector(context: AudioContext): Director {
  const director = useMemo(() => new Director(context), [context]);
  useEffect(() => () => director.stop(), [director]);
  return director;
}

/** In step with the TV's picture, which may trail the table. */
export function TvSpeaker(tv: { context: AudioContext; onBeat: typeof onBeat; showing: typeof showing }) {
  const [director, show] = [useDirector(tv.context), useShow()];
  const { volume, muted, announcer } = show.sound;
  useLayoutEffect(
    () =>
      effect(() => {
        const shown = tv.showing.value?.frame.show;
        // The controls must not wait for a beat to end.
        if (shown) director.follow({ ...shown, sound: { ...shown.sound, volume, muted, announcer } });
      }),
    [director, volume, muted, announcer],
  );
  useLayoutEffect(
    () => tv.onBeat(({ event, after, ms }) => event.event === "reaction" || director.hear(event, after.show, ms)),
    [director],
  );
  useEvents((events) => {
    for (const event of events) if (event.event === "reaction") director.hear(event, show, 0);
  });
  return null;
}

/** With no picture to wait for, each event's sound follows the last as soon as it can. */
export function TableSpeaker({ context }: { context: AudioContext }) {
  const [director, show] = [useDirector(context), useShow()];
  const freeAt = useRef(0);
  useLayoutEffect(() => director.follow(show), [director, show]);
  useEvents((events) => {
    let wait = Math.min(Math.max(0, freeAt.current - Date.now()), MOST_BEHIND_MS);
    for (const event of events) {
      const { ms, least } = timingOf(event, events);
      setTimeout(() => director.hear(event, show, ms), event.event === "reaction" ? 0 : wait);
      wait += least;
    }
    freeAt.current = Date.now() + wait;
  });
  return null;
}
