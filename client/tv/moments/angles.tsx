// The cards for angles, which `Stinger` draws.
import type { Forfeit } from "../../generated/live";
import type { Public } from "../../generated/table";
import { Belt } from "../../table/NamePlate";
import { nameOf, namesOf, titleName } from "../../table/people";
import { Face } from "../people";
import type { Beat } from "../queue";

/** The face that they had lifts away from the one that they have now. */
function Unveiling({ event: { who }, beat }: { event: Forfeit; beat: Beat }) {
  const [was, now] = [beat.before, beat.after].map(({ show }) => show.people[who]);
  return (
    <div class="tv-faces tv-unveiling">
      <div>{now && <Face person={now} />}</div>
      <div>{was && <Face person={was} />}</div>
    </div>
  );
}

export function angleCard(beat: Beat, show: Public) {
  const { event } = beat;
  if (!("who" in event) || !event.who) return undefined;
  const name = nameOf(show, event.who);
  const about = { who: [event.who], eyebrow: name };
  switch (event.event) {
    case "ringside":
      return {
        ...about,
        look: "band gold",
        eyebrow: event.corner ? `${event.job} for ${nameOf(show, event.corner)}` : event.job,
        headline: name,
      };
    case "team_change":
      return {
        ...about,
        look: event.joins ? "good rays" : "gold",
        headline: `${event.joins ? "Joins" : "Leaves"} ${event.team}`,
      };
    case "betrayal":
      return {
        ...about,
        look: "swerve betrayal",
        headline: "Betrayal!",
        detail: `Turns on ${event.betrayed.length > 2 ? event.team : namesOf(show, event.betrayed)}`,
      };
    case "contract":
      return { ...about, look: "gold rays", headline: event.name, detail: "To cash in at any time" };
    case "cash_in":
      return {
        ...about,
        look: "hazard gold",
        headline: "Cash-in!",
        detail: `on ${nameOf(show, event.champion)}`,
        extra: <Belt name={titleName(show, event.title)} />,
      };
    case "forfeit":
      return {
        look: "heel rays",
        faces: <Unveiling event={event} beat={beat} />,
        eyebrow: name,
        headline: event.what === "mask" ? "Unmasked!" : "Shaved bald!",
        detail: event.by ? `by ${nameOf(show, event.by)}` : "",
      };
    default:
      return undefined;
  }
}
