// The moments that take over the screen. Each has a `look` in stingers.css.
import type { ComponentChildren } from "preact";
import type { Escape, Fall, Reveal } from "../../generated/live";
import type { Public } from "../../generated/table";
import { useShow } from "../../kit/live/screen";
import { Dice } from "../../table/Dice";
import { Belt } from "../../table/NamePlate";
import { nameOf, namesOf, peopleOf, titleName } from "../../table/people";
import { sidesOf } from "../../table/stage/ring";
import { Fit } from "../Fit";
import { Faces, matchIn } from "../people";
import type { Beat } from "../queue";
import { Champions, Results } from "../rundown";
import { COUNT_MS, isNearFall } from "../timing";
import { angleCard } from "./angles";
import { Lights } from "./Lights";

const MOST_FACES = 12;
const CONFETTI = 28;
const ESCAPES: Record<Escape["kind"], string> = {
  kick_out: "Kick-out!",
  false_finish: "Still alive!",
  stay_in: "Hangs on!",
  bad_shit: "Stops short!",
  answer: "",
};

interface Card {
  look: string;
  who?: string[];
  /** Drawn in place of the faces of `who`. */
  faces?: ComponentChildren;
  eyebrow?: string;
  headline: string;
  detail?: string;
  /** How far the referee counts before the rest is seen. */
  count?: number;
  extra?: ComponentChildren;
  behind?: ComponentChildren;
}

function Takeover({ look, count = 0, behind, children }: Partial<Card> & { children: ComponentChildren }) {
  return (
    <div id="stinger" class={`tv-stinger ${look}`} style={{ "--count": `${count * COUNT_MS}ms` }}>
      <div class="tv-backcloth" aria-hidden="true">
        {behind}
      </div>
      <Fit class="tv-stung">{children}</Fit>
      {count > 0 && <i class="tv-mat" />}
      {Array.from({ length: count }, (_, at) => (
        <b key={at} class="tv-count" aria-hidden="true" style={{ animation: `count ${COUNT_MS}ms ${at * COUNT_MS}ms` }}>
          {at + 1}
        </b>
      ))}
    </div>
  );
}

function Feature({ card: { who = [], faces, eyebrow, headline, detail, extra, ...frame } }: { card: Card }) {
  const people = peopleOf(useShow(), who);
  return (
    <Takeover {...frame}>
      <div class="tv-feature">
        {faces ?? (people.length > 0 && <Faces people={people} />)}
        <div class="tv-words">
          {eyebrow && <p class="tv-eyebrow">{eyebrow}</p>}
          <p class="tv-headline">{headline}</p>
          {detail && <p class="tv-detail">{detail}</p>}
          {extra}
        </div>
      </div>
    </Takeover>
  );
}

function Titles({ beat }: { beat: Beat }) {
  const show = useShow();
  const { title, named, rank, dateline } = show.programme.tonight;
  return (
    <Takeover look="titles">
      <div class="tv-words">
        <p class="tv-eyebrow">Live · {named ? rank || show.promotion.name : title}</p>
        <p class="tv-headline">{named ? title : show.promotion.name}</p>
        {dateline && <p class="tv-detail">{dateline}</p>}
        <Faces people={peopleOf(show, beat.after.screen.cast.slice(0, MOST_FACES))} />
      </div>
    </Takeover>
  );
}

function Credits({ beat }: { beat: Beat }) {
  const { episode, promotion } = useShow();
  return (
    <Takeover look="credits">
      <div class="tv-words">
        <p class="tv-headline">Good night from {promotion.name}</p>
        <div class="tv-boards">
          <Results number={episode.number} screen={beat.after.screen} />
          <Champions />
        </div>
      </div>
    </Takeover>
  );
}

function Versus() {
  const show = useShow();
  const match = matchIn(show);
  if (!match) return null;
  const sides = sidesOf(match);
  const prize = match.title && <Belt name={titleName(show, match.title)} />;
  if (sides.length !== 2 || match.entrants) {
    const card = { eyebrow: match.label || "Up next", headline: match.billing, extra: prize };
    return <Feature card={{ ...card, look: "gold rays", who: sides.flat().slice(0, MOST_FACES) }} />;
  }
  const [left, right] = sides.map((side) => (
    <div key={side.join()} class="tv-words tv-corner">
      <Faces people={peopleOf(show, side)} />
      <p class="tv-headline">{namesOf(show, side)}</p>
    </div>
  ));
  return (
    <Takeover look="versus gold">
      <div class="tv-words">
        <p class="tv-eyebrow">{match.label || match.billing}</p>
        <div class="tv-face-off">
          {left}
          <p class="tv-versus">vs</p>
          {right}
        </div>
        {prize}
      </div>
    </Takeover>
  );
}

function sideOf({ before }: Beat, who: string | null): string[] {
  const match = matchIn(before.show);
  return who ? ((match && sidesOf(match).find((side) => side.includes(who))) ?? [who]) : [];
}

function reveal({ winner, swerve }: Reveal, beat: Beat, show: Public): Card {
  const who = sideOf(beat, winner);
  const [names, how] = [namesOf(show, who), matchIn(show)?.finish?.how ?? ""];
  if (swerve)
    return { look: "swerve", who, headline: "Swerve!", detail: names ? `${names} to win ${how}` : "No contest" };
  const eyebrow = names ? "Booked to win" : "The booked finish";
  return { look: "curtains", who, eyebrow, headline: names || "No contest", detail: how };
}

function fall({ winner, method, last }: Fall, beat: Beat, show: Public): Card {
  const who = sideOf(beat, winner);
  return {
    look: "gold rays",
    who,
    count: method === "pinfall" ? 3 : 0,
    eyebrow: !winner ? "The bell has rung" : last ? `Your winner${who.length > 1 ? "s" : ""}` : "The fall goes to",
    headline: namesOf(show, who) || "No contest",
    detail: beat.after.screen.result?.verdict.how,
  };
}

function cardFor(beat: Beat, show: Public): Card | undefined {
  const { event } = beat;
  const person = "who" in event ? show.people[event.who ?? ""] : undefined;
  const about = { who: person ? [person.id] : [], eyebrow: person?.name };
  switch (event.event) {
    case "bell":
      return { look: "band bell gold", headline: "Ding ding ding!" };
    case "interrupt":
      return { ...about, look: `band ${person?.side}`, headline: "Interrupt!" };
    case "run_in":
      return { ...about, look: "hazard gold", headline: "Run-In!" };
    case "entrant": {
      const behind = person && <Lights person={person} />;
      return { ...about, look: `${person?.side}`, eyebrow: "Here comes", headline: person?.name ?? "", behind };
    }
    case "elimination":
      return {
        ...about,
        look: "out heel",
        headline: "Eliminated",
        detail: event.by ? `by ${nameOf(show, event.by)}` : "",
      };
    case "escape":
      return { ...about, look: "good rays", headline: ESCAPES[event.kind], count: isNearFall(event) ? 2 : 0 };
    case "outcome": {
      const [detail, extra] = [event.manoeuvre || event.name, <Dice key={event.id} dice={event.dice} />];
      return { ...about, look: "mythic rays", headline: "Mythic Moment", detail, extra };
    }
    case "reveal":
      return reveal(event, beat, show);
    case "fall":
      return fall(event, beat, show);
    case "title_change":
      return {
        look: "crowned gold rays",
        who: event.holders,
        eyebrow: `And new champion${event.holders.length > 1 ? "s" : ""}`,
        headline: namesOf(show, event.holders),
        extra: <Belt name={titleName(show, event.title)} big />,
        behind: Array.from({ length: CONFETTI }, (_, at) => <i key={at} style={{ "--at": at }} class="tv-confetti" />),
      };
    case "top_spot":
      return { ...about, look: "gold rays", headline: "The Top Spot!" };
    case "turn":
      return {
        ...about,
        look: `turned rays ${person?.side}`,
        headline: `Turns ${person?.role.split(" · ")[0]}!`,
        detail: event.on ? `on ${nameOf(show, event.on)}` : "",
      };
    default:
      return angleCard(beat, show);
  }
}

export function Stinger({ beat }: { beat: Beat }) {
  const show = useShow();
  if (!beat.covers) return null;
  if (beat.event.event === "on_air") return <Titles beat={beat} />;
  if (beat.event.event === "off_air") return <Credits beat={beat} />;
  if (beat.event.event === "segment") return <Versus />;
  const card = cardFor(beat, show);
  return card ? <Feature card={card} /> : null;
}
