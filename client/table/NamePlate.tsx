import type { ComponentChildren } from "preact";
import { ContractChips } from "../angles/Contracts";
import type { Person } from "../generated/table";
import { classes } from "../kit/browser";
import { Icon } from "../kit/Icon";
import { useShow } from "../kit/live/screen";
import { Portrait } from "../portraits/Portrait";
import { beltsOf } from "./people";

export const LONG_NAME = 24;

export function Belt({ name, big }: { name: string; big?: boolean }) {
  return (
    <span class={classes("belt", big && "big")}>
      <svg viewBox="0 0 96 40" aria-hidden="true">
        <rect class="strap" x="1" y="11" width="94" height="18" rx="5" />
        <path
          class="plating"
          d="M7 15h8v10H7zM81 15h8v10h-8zM19 13h9v14h-9zM68 13h9v14h-9zM40 1h16l9 9v20l-9 9H40l-9-9V10z"
        />
        <path class="engraving" d="M41.5 5h13l6.5 6.5v17L54.5 35h-13L35 28.5v-17z" />
        <path class="jewel" d="M48 10l2.9 6.3 6.8.8-5 4.7 1.3 6.7-6-3.4-6 3.4 1.3-6.7-5-4.7 6.8-.8z" />
      </svg>
      <span>
        <span class="sr-only">Title: </span>
        {name}
      </span>
    </span>
  );
}

interface NamePlateProps {
  person: Person;
  size?: "small" | "big";
  note?: string;
  /** Leaves out their titles. */
  bare?: boolean;
  /** Drawn at its right. */
  children?: ComponentChildren;
}

export function NamePlate({ person, size, note, bare, children }: NamePlateProps) {
  const belts = beltsOf(useShow(), person.id);
  const parts = [size !== "small" && person.gimmick_name, person.npw && "NPW", note].filter(Boolean);
  return (
    <div class={classes("plate", person.side, size, person.name.length > LONG_NAME && "long")}>
      <Portrait person={person} />
      <div class="plate-text">
        <span class="plate-name">{person.name}</span>{" "}
        <span class="plate-line">
          <span class="plate-role">
            <Icon name={person.side === "heel" ? "skull" : "star"} />
            {person.role}
          </span>
          {parts.map((part) => (
            <span key={part}> {part}</span>
          ))}
          {!bare && belts.map(({ id, name }) => <Belt key={id} name={name} />)}
          {!bare && <ContractChips who={person.id} />}
        </span>
      </div>
      {children && <div class="plate-extra">{children}</div>}
    </div>
  );
}
