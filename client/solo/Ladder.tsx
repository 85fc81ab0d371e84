// A player's next goal, and under it the rankings, who remembers them, and the season so far.
import type { CareerPanel, Goal, Outlook } from "../generated/solo";
import { classes, roomUrl } from "../kit/browser";
import { OfferButton } from "../kit/forms/offers";
import { Icon } from "../kit/Icon";
import { useShow } from "../kit/live/screen";
import { nameOf } from "../table/people";

function Aim({ goal: { text, distance, progress } }: { goal: Goal }) {
  return (
    <span class="aim">
      <span>
        {text} <b>{distance}</b>
      </span>
      <progress value={progress} aria-hidden="true" />
    </span>
  );
}

function Rankings({ outlook: { rungs, scoring }, me }: { outlook: Outlook; me: string }) {
  const show = useShow();
  return (
    <section class="stack tight">
      <h3 class="section-title">Rankings</h3>
      <ol class="plain rungs">
        {rungs.map(({ who, points, opens }, place) => (
          <li key={who} class={classes(who === me && "mine")}>
            <b>{place + 1}</b> <span>{nameOf(show, who)}</span> <b>{points}</b>
            {opens && (
              <small>
                <Icon name="up" /> A shot at the {opens.replace(/^The /, "")}
              </small>
            )}
          </li>
        ))}
      </ol>
      <p class="hint">{scoring}</p>
    </section>
  );
}

function Record({ outlook: { wins, losses, past, season_over } }: { outlook: Outlook }) {
  return (
    <section class="stack tight">
      <h3 class="section-title">{season_over ? "Your season in review" : "This season"}</h3>
      <p>
        Won {wins}, lost {losses}.
      </p>
      {past.map(({ name, ending, won }) => (
        <p key={name} class="chapter">
          {name} <span class={classes("chip", won && "gold")}>{ending}</span>
        </p>
      ))}
    </section>
  );
}

function People({ outlook: { feelings, hall } }: { outlook: Outlook }) {
  const show = useShow();
  return (
    <>
      {feelings.length > 0 && (
        <section class="stack tight">
          <h3 class="section-title">Who remembers you</h3>
          {feelings.map(({ who, note, warm }) => (
            <p key={who} class="small">
              <b class={warm ? "gain" : "cost"}>{nameOf(show, who)}</b> remembers that {note}.
            </p>
          ))}
        </section>
      )}
      {hall.length > 0 && (
        <section class="stack tight">
          <h3 class="section-title">Hall of Fame</h3>
          {hall.map((who) => (
            <a key={who} class="btn small" href={roomUrl(`season/wrestler/${who}`)}>
              <Icon name="star" /> {nameOf(show, who)}
            </a>
          ))}
        </section>
      )}
    </>
  );
}

export function Ladder({ career: { outlook, retire, who } }: { career: CareerPanel }) {
  const wrestling = useShow().stage.scene?.scene === "match";
  if (!outlook) return null;
  const { rank, goals, promises, season_over } = outlook;
  return (
    <details id="ladder" key={season_over} class={classes("card ladder", wrestling && "later")} open={season_over}>
      <summary>
        <span class="rank">
          {rank ? <small>No.</small> : <span class="sr-only">Champion</span>} {rank || <Icon name="crown" />}
        </span>
        <span class="aims">
          {goals.map((goal) => (
            <Aim key={goal.text} goal={goal} />
          ))}
          {promises.map((text) => (
            <span key={text} class="promise">
              {text}
            </span>
          ))}
        </span>
      </summary>
      <div class="stack">
        <Record outlook={outlook} />
        <People outlook={outlook} />
        <Rankings outlook={outlook} me={who} />
        <OfferButton offer={retire} class="action" icon="star" />
      </div>
    </details>
  );
}
