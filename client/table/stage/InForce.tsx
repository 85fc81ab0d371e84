// What holds for a while, beneath the ring: tonight's crowd, scores and timed effects.
import { Icon } from "../../kit/Icon";
import { useShow } from "../../kit/live/screen";
import { counted, dotted } from "../../kit/words";
import { nameOf } from "../people";

export function InForce() {
  const show = useShow();
  if (!show.in_force) return null;
  const { crowd, scores, effects } = show.in_force;
  const summary = dotted(
    crowd && `Crowd: ${crowd.name}${crowd.lifted ? " (rules lifted)" : ""}`,
    effects.length > 0 && `${counted(effects.length, "effect")} in play`,
  );
  return (
    <>
      {scores.map(({ label, counts }) => (
        <p key={label} class="scoreboard" data-score={label}>
          <span class="eyebrow">{label}</span>
          {counts.map(([who, count]) => (
            <span key={who}>
              {nameOf(show, who)} <b>{count}</b>
            </span>
          ))}
        </p>
      ))}
      {summary && (
        <details id="in-force" class="in-force">
          <summary>
            <Icon name={crowd ? "crowd" : "clock"} /> <span class="clip">{summary}</span>
          </summary>
          <ul class="plain stack tight small">
            {crowd?.text && <li>{crowd.text}</li>}
            {crowd?.rules.map((rule) => (
              <li key={rule} class="muted">
                {rule}
              </li>
            ))}
            {effects.map((effect, at) => (
              <li key={at}>
                <Icon name="clock" /> {effect}
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
