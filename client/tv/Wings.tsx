import type { VNode } from "preact";
import { Fit } from "./Fit";

const room = (most: number) => ["solo", "solo", "pair", "few", "few"][most] ?? (most > 8 ? "crowd mob" : "crowd");

/** Shares the groups between the two sides of the spotlight, and keeps each together. */
export function Wings({ groups, headings = [] }: { groups: VNode[][]; headings?: (string | undefined)[] }) {
  const cut = Math.ceil(groups.length / 2);
  const halves = [groups.slice(0, cut).flat(), groups.slice(cut).flat()];
  const size = room(Math.max(...halves.map((half) => half.length)));
  return (
    <>
      {["left", "right"].map((side, at) => (
        <Fit key={side} class={`tv-wing ${side} ${size}`}>
          {headings[at] && <p class="tv-team">{headings[at]}</p>}
          {halves[at]}
        </Fit>
      ))}
    </>
  );
}
