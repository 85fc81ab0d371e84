// What the desk's sections share.
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Desk, Roster } from "../generated/desk";
import type { Person } from "../generated/table";
import { classes } from "../kit/browser";
import { Face } from "../kit/buttons";
import { FormButton } from "../kit/forms/offers";
import { Icon } from "../kit/Icon";
import { useShow } from "../kit/live/screen";
import type { Args } from "../kit/requests";
import { unmasked } from "../kit/Secret";
import type { TabGroup } from "../kit/Tabs";

export interface SectionProps {
  desk: Desk;
  tabs: TabGroup;
}

export const Office = createContext<Pick<Roster, "hidden" | "surprises">>({ hidden: {}, surprises: [] });

/** Looks people up, those who are hidden from the players included. */
export function usePeople() {
  const { people } = useShow();
  const { hidden, surprises } = useContext(Office);
  const find = (who: string): Person | undefined => (Object.keys(hidden).includes(who) ? hidden : people)[who];
  const name = (who: string) => find(who)?.name ?? "someone";
  const isMasked = (who: string) => surprises.includes(who) && !unmasked.value;
  return {
    find,
    name,
    isMasked,
    /** Their name, unless it is masked. */
    called: (who: string) => (isMasked(who) ? "A surprise" : name(who)),
    surprisesIn: (ids: string[]) => ids.filter((who) => surprises.includes(who)),
  };
}

/** A name as on a poster. */
export function Billed({ who }: { who: string }) {
  const { find, isMasked } = usePeople();
  const person = find(who);
  if (!person) return null;
  return isMasked(who) ? (
    <span class="masked billed">
      <Icon name="lock" />A surprise
    </span>
  ) : (
    <span class={`billed ${person.side}`}>
      <Icon name={person.side === "heel" ? "skull" : "star"} />
      {person.name}
      <span class="sr-only"> ({person.role})</span>
    </span>
  );
}

/** For the inside of a `Secret`. */
export function SurpriseNames({ among }: { among: string[] }) {
  const { name, surprisesIn } = usePeople();
  return (
    <>
      {surprisesIn(among).map((who) => (
        <p key={who} class="small">
          The surprise: {name(who)}.
        </p>
      ))}
    </>
  );
}

interface OpenerProps {
  action: string;
  item?: string | number;
  args?: Args;
  label: string;
  icon?: string;
  /** "square" shows only the icon. */
  class?: string;
}

/** Opens an offer's form. */
export function Opener({ item = "", label, icon, class: look = "", ...rest }: OpenerProps) {
  const square = look.split(" ").includes("square");
  return (
    <FormButton {...rest} item={String(item)} class={classes("btn", look)} tooltip={square ? label : undefined}>
      <Face label={label} icon={icon} square={square} />
    </FormButton>
  );
}

interface SectionFrameProps {
  id: string;
  title: string;
  /** Drawn beside the title. */
  tool?: ComponentChildren;
  children: ComponentChildren;
}

export function Section({ id, title, tool, children }: SectionFrameProps) {
  return (
    <section id={id} class="stack" aria-labelledby={`${id}-title`}>
      <div class="row">
        <h2 id={`${id}-title`} class="section-title tall grow">
          {title}
        </h2>
        {tool}
      </div>
      {children}
    </section>
  );
}
