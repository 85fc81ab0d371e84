// A wrestler, as large as the TV can make them.
import type { ComponentChildren } from "preact";
import type { Person, Public } from "../generated/table";
import { classes } from "../kit/browser";
import { Icon } from "../kit/Icon";
import { useShow } from "../kit/live/screen";
import { Portrait } from "../portraits/Portrait";
import { Belt, LONG_NAME } from "../table/NamePlate";
import { beltsOf } from "../table/people";

export const matchIn = ({ stage: { scene } }: Public) => (scene?.scene === "match" ? scene : undefined);

/** It is a square of `--square`. */
export const Face = ({ person }: { person: Person }) => (
  <span class={`tv-face ${person.side}`}>
    <Portrait person={person} />
  </span>
);

export const Faces = ({ people }: { people: Person[] }) => (
  <div class={classes("tv-faces", people.length > 2 && "several", people.length > 2 && people.length < 5 && "some")}>
    {people.map((person) => (
      <Face key={person.id} person={person} />
    ))}
  </div>
);

export function Belts({ who }: { who: string }) {
  return (
    <>
      {beltsOf(useShow(), who).map(({ id, name }) => (
        <Belt key={id} name={name} />
      ))}
    </>
  );
}

interface PlateProps {
  person: Person;
  note?: string;
  /** Of a contest that is not a match. */
  out?: boolean;
  children?: ComponentChildren;
}

export function Plate({ person, note, out, children }: PlateProps) {
  return (
    <div class={classes("tv-plate", person.side, person.name.length > LONG_NAME && "long")}>
      <Face person={person} />
      <div class="tv-plate-text">
        <p class="tv-name">{out ? <s>{person.name}</s> : person.name}</p>
        <p class="tv-about">
          <span class="tv-role">
            <Icon name={person.side === "heel" ? "skull" : "star"} /> {person.role}
          </span>{" "}
          <span class="tv-gimmick">{person.gimmick_name}</span> <span class="tv-gimmick">{note}</span>{" "}
          {out && <span class="tv-badge heel">Out</span>} <Belts who={person.id} />
        </p>
      </div>
      {children}
    </div>
  );
}
