// What holds for a while: tonight's crowd, scores and the latest timed effects.
import { useShow } from "../kit/live/screen";
import { nameOf } from "../table/people";

const MOST_EFFECTS = 2;

export function InForce() {
  const show = useShow();
  if (!show.in_force) return null;
  const { crowd, scores, effects } = show.in_force;
  return (
    <div class="tv-in-force">
      {crowd && (
        <p>
          <b>Tonight's crowd</b> {crowd.lifted ? <s>{crowd.name}</s> : crowd.name}
        </p>
      )}
      {scores.map(({ label, counts }) => (
        <p key={label} class="tv-score">
          <b>{label}</b>{" "}
          {counts.map(([who, count]) => (
            <span key={who}>
              {nameOf(show, who)} <em>{count}</em>
            </span>
          ))}
        </p>
      ))}
      {[...new Set(effects)].slice(-MOST_EFFECTS).map((effect) => (
        <p key={effect} class="tv-effect">
          {effect}
        </p>
      ))}
    </div>
  );
}
