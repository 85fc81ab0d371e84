// A match on the stage, before the bell and after it.
import type { MatchScene, Public } from "../../generated/table";
import { Announce } from "../../kit/announcements";
import { classes } from "../../kit/browser";
import { Icon } from "../../kit/Icon";
import { useShow } from "../../kit/live/screen";
import { Belt } from "../NamePlate";
import { nameOf, namesOf, peopleOf, titleName } from "../people";
import { Pips } from "../tracks";
import { Gauges, Ring, sidesOf, Tile } from "./ring";
import { Tape } from "./Tape";

const LONG_BILLING = 30;
/** A longer finish needs both of the heading's lines on a phone. */
const LONG_FINISH = 40;

const announcerOf = (show: Public, match: MatchScene) => (match.announcer ? nameOf(show, match.announcer) : "Creative");

function Terms({ match }: { match: MatchScene }) {
  return (
    <>
      {match.terms.map(({ name, text }) => (
        <p key={name} class="small">
          <b>{name}.</b> <span class="muted">{text}</span>
        </p>
      ))}
    </>
  );
}

export function BeforeTheBell({ match }: { match: MatchScene }) {
  const show = useShow();
  const spots = match.corners.flatMap((corner) => corner.spots);
  const entering = match.crowd ? [] : spots.filter(({ place }) => place !== "waiting" && place !== "out");
  const entrances = peopleOf(
    show,
    entering.map(({ who }) => who),
  ).filter(({ entrance }) => entrance);
  return (
    <>
      {match.crowd ? (
        <>
          <p class="tape-heading">{match.billing}</p>
          <Ring crowd="Entrants">
            {spots.map((spot) => (
              <Tile key={spot.who} spot={spot} match={match} />
            ))}
          </Ring>
        </>
      ) : (
        <Tape sides={sidesOf(match)} heading={match.label || match.billing} />
      )}
      {(match.time_to_beat || match.entrants) && <Gauges match={match} />}
      {match.title && (
        <p class="stage-prize">
          <Belt name={titleName(show, match.title)} />
        </p>
      )}
      <details id="stage-more" class="stage-more phone-only">
        <summary>Tale of the tape and entrances</summary>
      </details>
      <div class="stage-notes stack tight">
        <Terms match={match} />
        {entrances.map(({ id, side, name, entrance }) => (
          <p key={id} class="small">
            <b class={`toned ${side}`}>{name}</b> <i>{entrance}</i>
          </p>
        ))}
        <Ringsiders />
        <p class="small muted">
          <Icon name="mic" /> {announcerOf(show, match)} on commentary
        </p>
      </div>
    </>
  );
}

function Ringsiders() {
  const show = useShow();
  return (
    <>
      {show.ringside.map(({ who, job }) => (
        <p key={who} class="small">
          {job}: <b>{nameOf(show, who)}</b>
        </p>
      ))}
    </>
  );
}

const bookedText = (show: Public, { finish }: MatchScene) =>
  finish ? `Booked: ${namesOf(show, finish.winners) || "no contest"} ${finish.how}`.trim() : "";

function Status({ match }: { match: MatchScene }) {
  const text = bookedText(useShow(), match);
  const { forced, bookable } = match;
  if (text) {
    return (
      <span class="stage-finish toned gold" data-finish>
        <Announce id={`finish ${match.id} ${match.fall} ${text}`} text={text} />
        <Icon name="eye" /> {text}
      </span>
    );
  }
  if (!forced && !bookable) return <span class="clip">Anyone's match</span>;
  return (
    <span class="clip">
      <Icon name="lock" /> {forced ? `It will end ${forced}` : "Finish sealed"}
    </span>
  );
}

function Billing({ match }: { match: MatchScene }) {
  const show = useShow();
  const [title, announcer] = [titleName(show, match.title), announcerOf(show, match)];
  const booked = bookedText(show, match);
  return (
    <details id="stage-terms" class={classes("stage-head", booked && "booked", booked.length > LONG_FINISH && "long")}>
      <summary>
        <span class={classes("stage-billing", (match.billing + title).length > LONG_BILLING && "long")}>
          <span class="clip">{match.billing}</span>
          {title && <Belt name={title} />}
        </span>
        <span class="stage-status">
          <Status match={match} />
          <span class="clip stage-mic">
            <Icon name="mic" /> <span class="sr-only">Announcer: </span>
            {announcer}
          </span>
        </span>
      </summary>
      <div class="stage-notes stack tight">
        {match.label && <p class="eyebrow">{match.label}</p>}
        <Terms match={match} />
        {sidesOf(match).map((side, at) => (
          <p key={side.join()} class="small">
            {at > 0 && "vs "}
            <b>{namesOf(show, side)}</b>
          </p>
        ))}
        <Ringsiders />
        {match.finish?.winners[0] && (
          <p class="small">
            Booked to win: <b>{namesOf(show, match.finish.winners)}</b> {match.finish.how}
          </p>
        )}
        <p class="small muted">
          Whoever has control tells the match. The purple chip is Momentum. {announcer} is on commentary.
        </p>
      </div>
    </details>
  );
}

export function AfterTheBell({ match }: { match: MatchScene }) {
  const counting = match.corners.some(({ spots }) => spots.some(({ counters }) => counters.length));
  return (
    <>
      <Billing match={match} />
      <Gauges match={match} />
      <Ring crowd={match.crowd ? "Entrants" : undefined} detailed={match.injury_stops || counting}>
        {match.corners.map(({ spots, falls }) => (
          <div key={spots[0]?.who} class="corner">
            {spots.map((spot) => (
              <Tile key={spot.who} spot={spot} match={match} />
            ))}
            {match.falls_to_win > 1 && (
              <p class="falls" data-falls>
                Falls <b>{falls}</b>
                <Pips filled={falls} of={match.falls_to_win} />
              </p>
            )}
          </div>
        ))}
      </Ring>
    </>
  );
}
