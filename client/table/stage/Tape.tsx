// The tale of the tape.
import { Fragment } from "preact";
import type { Person } from "../../generated/table";
import { classes } from "../../kit/browser";
import { useShow } from "../../kit/live/screen";
import { signed } from "../../kit/words";
import { NamePlate } from "../NamePlate";
import { peopleOf } from "../people";
import { STATS } from "../tracks";

function Side({ people }: { people: Person[] }) {
  const several = people.length > 1;
  const team = useShow().teams.find(({ members }) => several && people.every(({ id }) => members?.includes(id)));
  return (
    <div class={classes("tape-side", people[0]?.side, several && "team")}>
      {team && <p class="eyebrow">{team.name}</p>}
      {people.map((person) => (
        <NamePlate key={person.id} person={person} />
      ))}
    </div>
  );
}

export function Comparison({ left, right }: { left: Person; right: Person }) {
  const { labels } = useShow();
  const words = (label: string, of: (person: Person) => string) =>
    (of(left) || of(right)) && (
      <p class="words">
        <span>{of(left) || "–"}</span> <span>{label}</span> <span>{of(right) || "–"}</span>
      </p>
    );

  function numbers(key: string, of: (person: Person, other: Person) => number, write: (n: number) => string = String) {
    const cell = (person: Person, other: Person) => (
      <span class={!person.npw && !other.npw && of(person, other) > of(other, person) ? "ahead" : undefined}>
        {person.npw ? "–" : write(of(person, other))}
      </span>
    );
    return (
      <p key={key}>
        {cell(left, right)} <span>{labels[key]}</span> {cell(right, left)}
      </p>
    );
  }

  return (
    <div class="tape-rows">
      {words("From", (person) => person.home_town)}
      {words("Finisher", (person) => person.finisher_name)}
      {!(left.npw && right.npw) && [
        ...STATS.map((stat) => numbers(stat, (person) => person.stats[stat], signed)),
        numbers("audience", (person) => person.audience),
        numbers("heat", (person, other) => person.heat[other.id] ?? 0),
      ]}
    </div>
  );
}

export function Tape({ sides, heading }: { sides: string[][]; heading: string }) {
  const show = useShow();
  const two = sides.length === 2;
  const [left, right, third] = peopleOf(show, sides.flat());
  return (
    <div class={classes("tape", two ? "two" : "many")}>
      <p class="tape-heading">{heading}</p>
      <div class="tape-sides">
        {sides.map((side, at) => (
          <Fragment key={side.join()}>
            {at > 0 && <span class={two ? "tape-versus" : "sr-only"}>vs</span>}
            <Side people={peopleOf(show, side)} />
          </Fragment>
        ))}
      </div>
      {left && right && !third && <Comparison left={left} right={right} />}
    </div>
  );
}
