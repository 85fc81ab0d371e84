// One wrestler on the way to the ring. It lasts until they or Creative move it on.
import type { Person } from "../../generated/table";
import type { Walk } from "../../generated/tv";
import { useShow } from "../../kit/live/screen";
import { dotted } from "../../kit/words";
import { teamsOf } from "../../table/people";
import { Fit } from "../Fit";
import { Belts, Face } from "../people";
import type { Beat } from "../queue";
import { Roll } from "../Roll";
import { rollOf } from "../Spotlight";
import { Lights } from "./Lights";

function cueFor({ place, of }: Walk): string {
  if (place === 1) return "Introducing first";
  if (of === 2) return "And the opponent";
  return place === of ? "And finally" : "And next";
}

function Introduction({ person, walk }: { person: Person; walk: Walk }) {
  const teams = teamsOf(useShow(), person.id).map(({ name }) => name);
  const company = dotted(teams.length > 0 && `Of ${teams.join(" and ")}`, person.manager && `With ${person.manager}`);
  return (
    <div class="tv-words">
      <p class="tv-eyebrow">{cueFor(walk)}</p>
      {person.home_town && <p class="tv-detail">From {person.home_town}</p>}
      <p class="tv-headline">{person.name}</p>
      {person.entrance && <p class="tv-line">{person.entrance}</p>}
      <p class="tv-honours">
        <Belts who={person.id} /> {company && <span>{company}</span>}
      </p>
    </div>
  );
}

export function Entrance({ walk, beat }: { walk: Walk; beat?: Beat }) {
  const show = useShow();
  const person = show.people[walk.who];
  if (!person) return null;
  // Wrestlers play to the crowd on the way down.
  const roll = (beat && rollOf(beat, show)) ?? (show.stage.roll?.settled ? null : show.stage.roll);
  return (
    <>
      <Lights person={person} />
      <Fit id="entrance" class={`tv-entrance ${person.side}`}>
        <div class="tv-feature">
          <Face person={person} />
          {roll ? <Roll key={roll.id} roll={roll} /> : <Introduction person={person} walk={walk} />}
        </div>
      </Fit>
    </>
  );
}
