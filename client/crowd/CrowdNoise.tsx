// What the crowd is shouting, as signs held up. A repeat makes its sign bigger, so nothing flashes.
import "./noise.css";
import { useEffect, useState } from "preact/hooks";
import { useEvents, useShow } from "../kit/live/screen";
import { type Shout, wordsOf } from "./noises";

const SHOWN_MS = 3500;
const MOST_SIGNS = 3;
const LOUDEST = 4;

interface Sign extends Shout {
  voices: number;
  until: number;
}

function raise(signs: Sign[], { noise, who }: Shout): Sign[] {
  const until = Date.now() + SHOWN_MS;
  const same = signs.find((each) => each.noise === noise && each.who === who);
  if (!same) return [...signs, { noise, who, voices: 1, until }].slice(-MOST_SIGNS);
  return signs.map((each) => (each === same ? { ...each, voices: each.voices + 1, until } : each));
}

export function CrowdNoise() {
  const show = useShow();
  const [signs, setSigns] = useState<Sign[]>([]);
  useEvents((events) => {
    for (const each of events) if (each.event === "reaction") setSigns((now) => raise(now, each));
  });
  useEffect(() => {
    if (!signs.length) return;
    const first = Math.min(...signs.map(({ until }) => until));
    const timer = setTimeout(() => setSigns((now) => now.filter(({ until }) => until > first)), first - Date.now());
    return () => clearTimeout(timer);
  }, [signs]);
  return (
    <div class="crowd-noise" aria-hidden="true">
      {signs.map((sign) => (
        <p key={`${sign.noise} ${sign.who}`} class={`crowd-sign ${sign.noise} loud-${Math.min(sign.voices, LOUDEST)}`}>
          {wordsOf(show, sign)} {sign.voices > 1 && <b>×{sign.voices}</b>}
        </p>
      ))}
    </div>
  );
}
