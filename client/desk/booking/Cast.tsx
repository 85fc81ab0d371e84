// Choosing who is in a match or a segment.
import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Casting } from "../../generated/desk";
import type { Choice, Field } from "../../generated/engine";
import { Face } from "../../kit/buttons";
import { Surprises } from "../../kit/forms/Surprises";
import { useField } from "../../kit/forms/state";
import { Icon } from "../../kit/Icon";

const MOST_UNSEARCHED = 12;

export const Cast = createContext<Record<string, Casting>>({});

interface PickerProps {
  field: Field;
  picked?: string[];
  onPick(id: string, event: Event): void;
}

export function CastPicker({ field, picked = [], onPick }: PickerProps) {
  const cast = useContext(Cast);
  const [sought, seek] = useState("");
  const { choices = [] } = field;
  const wanted = sought.trim().toLowerCase();
  const found = choices.filter(
    ({ id, label, hint = "", secret }) =>
      !secret && `${label} ${hint} ${cast[id]?.role}`.toLowerCase().includes(wanted),
  );

  function pickOnEnter(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (wanted && found[0]) onPick(found[0].id, event);
    seek("");
  }

  const draw = ({ id, label, hint }: Choice) => (
    <button
      key={id}
      type="button"
      class={`pick ${cast[id]?.side}`}
      data-pick={id}
      aria-pressed={picked.includes(id)}
      onClick={(event) => onPick(id, event)}
    >
      <Face label={label} note={hint} />
      <Icon name={cast[id]?.side === "heel" ? "skull" : "star"} />
      <span class="sr-only">{cast[id]?.role}</span>
    </button>
  );
  return (
    <>
      {choices.length > MOST_UNSEARCHED && (
        <input
          type="search"
          data-find
          value={sought}
          aria-label="Find a wrestler"
          placeholder="Find a wrestler"
          autoComplete="off"
          onInput={(event) => seek(event.currentTarget.value)}
          onKeyDown={pickOnEnter}
        />
      )}
      <div class="options cast">{found.map(draw)}</div>
      {!choices.length && <span class="hint">Nobody is on the roster yet.</span>}
      <Surprises field={field} look="cast" draw={draw} />
    </>
  );
}

export function Who({ field }: { field: Field }) {
  const [who, set] = useField<string[]>(field);
  const toggle = (id: string) => set(who.includes(id) ? who.filter((each) => each !== id) : [...who, id]);
  return (
    <fieldset class="field" data-field={field.name} data-kind={field.kind}>
      <legend>{field.label}</legend>
      <CastPicker field={field} picked={who} onPick={toggle} />
    </fieldset>
  );
}
