// A match's parts. Each gauge and badge appears because the match holds that datum, whichever stipulation gave it.
import type { Corner, MatchScene, Spot } from "../generated/table";
import type { Broadcast } from "../generated/tv";
import { classes } from "../kit/browser";
import { Icon } from "../kit/Icon";
import { useShow } from "../kit/live/screen";
import { Belt } from "../table/NamePlate";
import { nameOf, namesOf, titleName } from "../table/people";
import { Audience, Heat, Injuries, Momentum } from "../table/tracks";
import { InForce } from "./InForce";
import { Plate } from "./people";
import { Wings } from "./Wings";

interface RingProps {
  match: MatchScene;
  screen: Broadcast;
}

const isIn = ({ place }: Spot) => place !== "out" && place !== "waiting";
const spotsOf = (corners: Corner[]) => corners.flatMap(({ spots }) => spots);

const Gauge = ({ label, value, tone = "gold" }: { label: string; value: number; tone?: string }) => (
  <p class={`tv-gauge ${tone}`}>
    <span>{label}</span> <b>{value}</b>
  </p>
);

const Badge = ({ text, tone, icon }: { text: string; tone: string; icon?: string }) => (
  <span class={`tv-badge ${tone}`}>
    {icon && <Icon name={icon} />} {text}
  </span>
);

export function Billing({ match }: { match: MatchScene }) {
  const show = useShow();
  const spots = spotsOf(match.corners);
  const out = spots.filter(({ place }) => place === "out").length;
  const counted = match.entrants || out > 0;
  return (
    <div class="tv-billing">
      {match.label && <p class="tv-label">{match.label}</p>}
      <p class="tv-term">{match.billing}</p>
      {match.title && <Belt name={titleName(show, match.title)} />}
      {match.falls_to_win > 1 && <Gauge label="Fall" value={match.fall + 1} />}
      {match.timer && <Gauge label="Timer" value={match.timer.left} tone={match.timer.left <= 3 ? "heel" : "gold"} />}
      {match.price != null && <Gauge label="Price of the Bad Shit" value={match.price} tone="heel" />}
      {counted && <Gauge label="In" value={spots.filter(isIn).length} tone="good" />}
      {counted && <Gauge label="Out" value={out} tone="heel" />}
      {match.entrants && <Gauge label="To come" value={match.entrants.to_come} />}
      <InForce />
    </div>
  );
}

function Badges({ match, screen, corner, spot }: RingProps & { corner: Corner; spot: Spot }) {
  const { who, place } = spot;
  const teams = match.corners.length > 2 && corner.spots.length > 1;
  return (
    <p class="tv-badges">
      {match.control === who && <Badge text="In control" tone="gold solid control" icon="bolt" />}
      {match.king === who && <Badge text="King" tone="gold" icon="crown" />}
      {place === "out" && <Badge text="Out" tone="heel" />}
      {place === "walked" && <Badge text="Walked out" tone="heel" />}
      {place === "legal" && <Badge text="Legal" tone="good" icon="ring" />}
      {place === "apron" && <Badge text="On the apron" tone="quiet" />}
      {teams && <Badge text={`Team ${match.corners.indexOf(corner) + 1}`} tone="quiet" />}
      {screen.unsigned.includes(who) && <Badge text="Yet to agree" tone="heel" icon="warning" />}
      {match.falls_to_win > 1 && (!place || place === "legal") && (
        <Badge text={`Falls ${corner.falls} of ${match.falls_to_win}`} tone={corner.falls ? "good" : "quiet"} />
      )}
      {/* Of several, there is room only for those that are held. */}
      {spot.counters.map(({ label, count, penalty }) =>
        penalty ? (
          <Badge key={label} text={`${label} ${count}`} tone={count ? "heel" : "quiet"} icon="warning" />
        ) : (
          (count > 0 || spot.counters.length === 1) && (
            <Badge key={label} text={`${label} ${count}`} tone={count ? "gold" : "quiet"} />
          )
        ),
      )}
      {screen.counters[who]?.map(({ label, count }) => (
        <Badge key={label} text={`${label} ${count}`} tone="gold" />
      ))}
      {spot.grudge?.pays && <Badge text="Heat will pay" tone="hot solid" icon="flame" />}
      {screen.paid.includes(who) && <Badge text="Has paid" tone="quiet" icon="check" />}
    </p>
  );
}

function Card(props: RingProps & { corner: Corner; spot: Spot }) {
  const { match, screen, spot } = props;
  const person = useShow().people[spot.who];
  // Names whom the Heat is with. Between two wrestlers that is obvious, and with over four there is no room.
  const rival = spot.grudge && [3, 4].includes(spotsOf(match.corners).length) ? spot.grudge.toward : "";
  if (!person) return null;
  return (
    <div class={classes("tv-card", person.side, match.control === person.id && "in-control")}>
      <Plate person={person} />
      <Badges {...props} />
      {match.bell && (
        <div class="tv-vitals">
          {(!person.npw || screen.npws_keep_numbers) && <Momentum value={person.momentum} />}
          <Audience person={person} />
          {spot.grudge && <Heat value={spot.grudge.heat} label={rival ? `Heat: ${rival}` : "Heat"} />}
          {(person.injuries > 0 || match.injury_stops) && <Injuries person={person} />}
        </div>
      )}
    </div>
  );
}

function Strip({ match }: { match: MatchScene }) {
  const show = useShow();
  const out = spotsOf(match.corners).filter(({ place }) => place === "out");
  const winners = match.finish && namesOf(show, match.finish.winners);
  return (
    <div class="tv-strip">
      {match.finish && (
        <p class="tv-booked">
          <b>{match.revealed ? "The finish" : "New finish"}</b>{" "}
          {winners ? `${winners} to win ${match.finish.how}` : "No contest"}
        </p>
      )}
      {out.length > 0 && (
        <p class="tv-out">
          <b>Out</b>{" "}
          {out.map(({ who }) => (
            <s key={who}>{nameOf(show, who)}</s>
          ))}
        </p>
      )}
      {show.ringside.map(({ who, job }) => (
        <p key={who}>
          <b>{job}</b> {nameOf(show, who)}
        </p>
      ))}
      {match.announcer && !show.ringside.some(({ who }) => who === match.announcer) && (
        <p>
          <Icon name="mic" /> <b>On the mic</b> {nameOf(show, match.announcer)}
        </p>
      )}
    </div>
  );
}

export function Ring({ match, screen }: RingProps) {
  const { teams } = useShow();
  const cards = (corner: Corner) =>
    corner.spots.map((spot) => <Card key={spot.who} {...{ match, screen, corner, spot }} />);
  const heading = ({ spots }: Corner) =>
    match.corners.length === 2 && spots.length > 1
      ? teams.find(({ members }) => spots.every(({ who }) => members?.includes(who)))?.name
      : undefined;
  const present = match.corners.filter(({ spots }) => spots.some(isIn));
  return (
    <>
      <Wings groups={present.map(cards)} headings={present.map(heading)} />
      <Strip match={match} />
    </>
  );
}
