// The pieces of the stage. Each keeps its height from bell to bell, so that the buttons beneath stay put.
import type { ComponentChildren } from "preact";
import type { Grudge, MatchScene, Person, Spot } from "../../generated/table";
import { classes } from "../../kit/browser";
import { Icon } from "../../kit/Icon";
import { useShow } from "../../kit/live/screen";
import { dotted } from "../../kit/words";
import { nameOf } from "../people";
import { Pips } from "../tracks";

export const PLACES = { "": "", legal: "Legal", apron: "Apron", waiting: "To come", out: "Out", walked: "Walked out" };
const LOW_TIMER = 3;

export const sidesOf = (match: MatchScene) => match.corners.map(({ spots }) => spots.map(({ who }) => who));

/** Those that a wrestler carries from match to match. A line is added only for someone who holds any. */
const ownCounters = ({ counters }: Person) =>
  Object.entries(counters).flatMap(([key, count]) => (count ? { label: key.replace(/_/g, " "), count } : []));

function GrudgeMark({ grudge: { toward, heat, pays } }: { grudge: Grudge }) {
  const said = `Heat ${heat} with ${toward}${pays ? ", which pays 1 Audience at the final bell" : ""}`;
  return (
    <span class={classes("tile-heat", pays && "pays")} role="img" aria-label={said} title={said}>
      <Icon name="flame" />
      {heat}
      {pays && " pays"}
    </span>
  );
}

const LONGEST_WHOLE_NAME = 13;

/** On a phone a long name gives up its "The" before it gives up its end. */
function TileName({ name }: { name: string }) {
  const article = name.length > LONGEST_WHOLE_NAME && name.startsWith("The ") ? "The " : "";
  return (
    <span class="clip">
      {article && <span class="tile-article">{article}</span>}
      {name.slice(article.length)}
    </span>
  );
}

export function Tile({ spot: { who, place, counters, grudge }, match }: { spot: Spot; match?: MatchScene }) {
  const person = useShow().people[who];
  if (!person) return null;
  const [control, king] = [match?.control === who, match?.king === who];
  const standing = dotted(king && "King", control && "Control", (!control || place === "apron") && PLACES[place]);
  return (
    <div class={classes("tile", person.side, place, control && "in-control")} data-wrestler={who}>
      <span class="tile-name">
        <Icon name={king ? "crown" : person.side === "heel" ? "skull" : "star"} />
        <TileName name={person.name} />
        {person.top_spot && (
          <span class="tile-top gold" role="img" aria-label="Top Spot" title="Top Spot">
            <Icon name="crown" />
          </span>
        )}
        {grudge && <GrudgeMark grudge={grudge} />}
      </span>
      <span class="tile-line">
        {!person.npw && (
          <b class="tile-momentum">
            <span class="sr-only">Momentum </span>
            {person.momentum}
          </b>
        )}
        {match && (person.injuries > 0 || match.injury_stops) && (
          <span class="injuries" role="img" aria-label={`Injuries ${person.injuries} of ${person.injury_boxes}`}>
            <Pips filled={Math.min(person.injuries, 1)} of={1} />
            {person.injuries}/{person.injury_boxes}
          </span>
        )}
        <span class={classes("tile-place", standing.includes("·") && "long")}>{standing}</span>
      </span>
      {[...counters, ...(match?.crowd ? [] : ownCounters(person))].map(({ label, count }) => (
        <span key={label} class={classes("tile-counter", count > 0 && "held")}>
          <span class="clip">{label}</span> <b>{count}</b>
        </span>
      ))}
    </div>
  );
}

/** With `crowd`, a label for screen readers, it scrolls. */
export function Ring({
  crowd,
  detailed,
  children,
}: {
  crowd?: string;
  detailed?: boolean;
  children: ComponentChildren;
}) {
  const scrolling = crowd ? ({ role: "group", "aria-label": crowd, tabIndex: 0 } as const) : {};
  return (
    <div class={classes("ring", crowd && "crowd", detailed && "detailed")} {...scrolling}>
      {children}
    </div>
  );
}

export const clock = (seconds: number) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

export function Gauges({ match }: { match: MatchScene }) {
  const show = useShow();
  const { entrants, timer, price, time_to_beat } = match;
  return (
    <>
      {entrants && (
        <p class="gauge" data-gauge="entrants">
          <span>
            <b>{entrants.in_ring}</b> in the ring
          </span>{" "}
          <span>
            <b>{entrants.to_come}</b> to come
          </span>{" "}
          <span>
            <b>{entrants.out}</b> out
          </span>
        </p>
      )}
      {(match.has_hill || timer) && (
        <p class="gauge hill" data-gauge="hill">
          {match.has_hill && (
            <span class="clip">
              <Icon name="crown" /> <span class="sr-only">King: </span>
              <b>{match.king ? nameOf(show, match.king) : "The Hill is open"}</b>
            </span>
          )}{" "}
          {timer && (
            <span class={classes("timer", timer.left <= LOW_TIMER && "danger")}>
              Timer <b>{timer.left}</b>
              <Pips filled={timer.left} of={timer.most} />
            </span>
          )}
        </p>
      )}
      {price != null && (
        <p class="gauge hazard" data-gauge="price">
          <span>
            <Icon name="warning" /> Stopping short costs <b>{price}</b> Momentum
          </span>
        </p>
      )}
      {time_to_beat && (
        <p class="gauge" data-gauge="clock">
          <span>
            <Icon name="clock" /> Time to beat <b>{clock(time_to_beat.seconds)}</b>
          </span>{" "}
          <span class="clip">{nameOf(show, time_to_beat.who)}</span>
        </p>
      )}
    </>
  );
}
