// The middle of the screen.
import type { MatchScene, Public, ResultScene } from "../generated/table";
import type { Broadcast, OnScene } from "../generated/tv";
import { classes } from "../kit/browser";
import { Icon } from "../kit/Icon";
import { useShow } from "../kit/live/screen";
import { Banner, RevealBanner } from "../table/banners";
import { Dice } from "../table/Dice";
import { Belt } from "../table/NamePlate";
import { nameOf, namesOf, peopleOf, titleName } from "../table/people";
import { Comparison } from "../table/stage/Tape";
import { MythicBoxes } from "../table/tracks";
import { Fit } from "./Fit";
import { Face, Faces, matchIn } from "./people";
import type { Beat } from "./queue";
import { Roll } from "./Roll";
import { LastWeek } from "./rundown";

const KINDS: Record<string, string> = { interview: "Interview", vignette: "Vignette" };

export const isTopOfTheShow = ({ spotlight }: Broadcast) =>
  spotlight.kind === "scene" && spotlight.subject === "last_week";

export function Winner({ result }: { result: ResultScene }) {
  const show = useShow();
  const { winners, how } = result.verdict;
  const title = winners.length ? titleName(show, result.title) : "";
  const held = title && result.champions;
  const hail = result.title_changed ? "And new champion" : held ? "And still champion" : "Your winner";
  return (
    <div class="tv-winner gold">
      <Faces people={peopleOf(show, winners)} />
      <div class="tv-words">
        <p class="tv-eyebrow">{winners.length ? hail : "The bell has rung"}</p>
        <p class="tv-headline">{namesOf(show, winners) || "No contest"}</p>
        <p class="tv-detail">{title && !held ? `${how} · the ${title} does not change hands` : how}</p>
        {held && <Belt name={title} />}
      </div>
    </div>
  );
}

function Tape({ match }: { match: MatchScene }) {
  const everyone = match.corners.flatMap(({ spots }) => spots.map(({ who }) => who));
  const [left, right, third] = peopleOf(useShow(), everyone);
  if (left && right && !third && !(left.npw && right.npw)) {
    return (
      <div class="tape">
        <p class="tape-heading">Tale of the tape</p>
        <Comparison left={left} right={right} />
      </div>
    );
  }
  return (
    <div class="tv-call">
      <p class="tv-versus">{match.corners.length === 2 ? "vs" : `${match.corners.length}-way`}</p>
      {match.terms.map(({ name, text }) => (
        <p key={name} class="tv-note">
          {text}
        </p>
      ))}
    </div>
  );
}

function Backdrop({ subject, screen }: { subject: OnScene["subject"]; screen: Broadcast }) {
  const show = useShow();
  const match = matchIn(show);
  switch (subject) {
    case "nothing":
      return null;
    case "growth": {
      const detail = "A bigger stage. Everyone has a new crowd to win.";
      return (
        <Banner
          occasion="growth"
          eyebrow={show.promotion.name}
          headline="The promotion grows"
          detail={detail}
          tone="good"
        />
      );
    }
    case "stroke":
      return (
        <div class="tv-call">
          <p class="tv-strap">Backstage: Stroke</p>
          {show.stage.stroke?.bids.map(({ who, total }) => (
            <p key={who} class="tv-bid">
              <span>{nameOf(show, who)}</span> <b>{total}</b>
            </p>
          ))}
        </div>
      );
    case "tape":
      return match ? <Tape match={match} /> : null;
    case "bell":
      return (
        <div class="tv-call idle">
          <Icon name="bell" />
          {match?.control && <p class="tv-headline">{nameOf(show, match.control)}</p>}
          {match?.control && <p class="tv-strap">In control</p>}
        </div>
      );
    case "title_card": {
      const kind = KINDS[screen.segment_kind] ?? "Happening now";
      const label = show.stage.scene?.scene === "segment" ? show.stage.scene.label : kind;
      return (
        <div class="tv-call">
          <Icon name={screen.segment_kind === "interview" ? "mic" : "tv"} />
          {label !== kind && <p class="tv-strap">{kind}</p>}
          <p class="tv-headline">{label}</p>
        </div>
      );
    }
    case "last_week":
      return <LastWeek screen={screen} />;
    case "house":
      return (
        <div class="tv-call idle">
          <p class="tv-headline">{show.promotion.name}</p>
          {show.promotion.mythic.length > 0 && <p class="tv-strap">Mythic Moments</p>}
          <MythicBoxes />
        </div>
      );
  }
}

function picture(show: Public, screen: Broadcast) {
  const spot = screen.spotlight;
  switch (spot.kind) {
    case "dice":
      return <Roll key={spot.roll.id} roll={spot.roll} />;
    case "mythic": {
      const { id, who, name, manoeuvre, dice } = spot.roll;
      return (
        <Banner
          occasion={`mythic ${id}`}
          eyebrow={nameOf(show, who)}
          headline="Mythic Moment"
          detail={manoeuvre || name}
        >
          <Dice dice={dice} />
          {spot.picked && <p class="tv-note">{spot.picked}</p>}
        </Banner>
      );
    }
    case "winner":
      return <Winner result={spot.result} />;
    case "finish": {
      const finish = matchIn(show)?.finish;
      if (!finish) return null;
      if (!spot.swerve) return <RevealBanner finish={finish} occasion={String(spot.line)} />;
      const names = namesOf(show, finish.winners);
      const detail = names && `is now booked to win ${finish.how}`;
      return (
        <Banner
          occasion={String(spot.line)}
          eyebrow="Swerve!"
          headline={names || "No contest"}
          detail={detail}
          tone="heel"
        />
      );
    }
    case "headline":
      return (
        <Banner
          occasion={String(spot.line)}
          eyebrow={spot.eyebrow}
          headline={spot.text}
          tone={spot.bad ? "heel" : "gold"}
        />
      );
    case "move":
      return (
        <div key={spot.line} class="tv-call">
          <p class="tv-roll-who">{nameOf(show, spot.who)}</p>
          <p class="tv-headline">{spot.text}</p>
        </div>
      );
    case "quote": {
      const speaker = show.people[spot.who ?? ""];
      return (
        <div key={spot.line} class="tv-call said">
          {speaker ? <Face person={speaker} /> : <Icon name="mic" />}
          <p class="tv-quote">
            {spot.text} {speaker && <b class={speaker.side}>{speaker.name}</b>}
          </p>
        </div>
      );
    }
    case "scene":
      return <Backdrop key={spot.subject} subject={spot.subject} screen={screen} />;
  }
}

/** The roll that a beat is about, with its bonuses if they are still known. */
export function rollOf({ event, after }: Beat, show: Public) {
  if (event.event !== "dice" && event.event !== "outcome") return undefined;
  const inFull = [show.stage.roll, after.show.stage.roll].find((roll) => roll?.id === event.id);
  return inFull && (event.event === "dice" || inFull.settled) ? inFull : event;
}

export function Spotlight({ screen, beat }: { screen: Broadcast; beat?: Beat }) {
  const show = useShow();
  const roll = beat && rollOf(beat, show);
  const wide = screen.scene === "segment" || screen.scene === "winner" || isTopOfTheShow(screen);
  return (
    <Fit id="spotlight" class={classes("tv-spot", wide && "wide")}>
      {roll ? <Roll key={roll.id} roll={roll} /> : picture(show, screen)}
    </Fit>
  );
}
