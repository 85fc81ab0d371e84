// The two kinds of field that are built up by tapping: a list of lines, and the sides of a match.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Field } from "../../generated/engine";
import { Icon } from "../Icon";
import { Suggestions } from "./Suggestions";
import { useField, useForm } from "./state";

const movedUp = <T,>(list: T[], at: number) => [
  ...list.slice(0, at - 1),
  ...list.slice(at - 1, at + 1).reverse(),
  ...list.slice(at + 1),
];
const without = (sides: string[][], who: string) =>
  sides.map((side) => side.filter((id) => id !== who)).filter((side) => side.length);

function Tool({ icon, label, onClick }: { icon: string; label: string; onClick(): void }) {
  function use({ currentTarget }: Event) {
    // The button is about to move or go, and the keyboard's place must not go with it.
    (currentTarget as Element).closest<HTMLElement>(".built")?.focus({ preventScroll: true });
    onClick();
  }
  return (
    <button type="button" class="btn ghost square" aria-label={label} title={label} onClick={use}>
      <Icon name={icon} />
    </button>
  );
}

function Line({ text, children }: { text: string; children: ComponentChildren }) {
  return (
    <div class="built-line">
      <span>{text}</span>
      {children}
    </div>
  );
}

export function Texts({ field }: { field: Field }) {
  const form = useForm();
  const box = `${field.name}-write-in`;
  const typed = String(form.edits[box]?.value ?? "");
  // A write-in counts even if nobody pressed Add.
  const withTyped = (texts: string[]) =>
    typed.trim() && !texts.includes(typed.trim()) ? [...texts, typed.trim()] : texts;
  const [texts, set] = useField(field, withTyped);
  const toggle = (text: string) => set(texts.includes(text) ? texts.filter((each) => each !== text) : [...texts, text]);

  function add() {
    set(withTyped(texts));
    form.set(box, "");
  }

  function addOnEnter(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    add();
  }

  return (
    <>
      <legend>{field.label}</legend>
      <Suggestions field={field} picked={texts} onPick={toggle} />
      <div class="row nowrap">
        <input
          type="text"
          name={box}
          value={typed}
          data-write-in
          aria-label={`${field.label}: write your own`}
          placeholder="Write your own"
          autoComplete="off"
          onInput={(event) => form.set(box, event.currentTarget.value)}
          onKeyDown={addOnEnter}
        />
        <button type="button" class="btn square" aria-label={`Add to ${field.label}`} onClick={add}>
          <Icon name="plus" />
        </button>
      </div>
      <div class="built" tabIndex={-1}>
        {texts.map((text) => (
          <Line key={text} text={text}>
            <Tool icon="close" label={`Remove ${text}`} onClick={() => toggle(text)} />
          </Line>
        ))}
      </div>
    </>
  );
}

/** `picker` draws the names to tap. */
export function Sides({ field, picker: Picker = Suggestions }: { field: Field; picker?: typeof Suggestions }) {
  const [sides, setSides] = useField<string[][]>(field);
  /** The side that the next wrestler joins, if they are not to make their own. */
  const [joining, setJoining] = useState<number | null>(null);
  const nameOf = (who: string) => field.choices?.find(({ id }) => id === who)?.label ?? who;

  // A tournament's entrants are in order of seeding, and do not all meet.
  const seeded = field.name === "entrants";
  const noun = seeded ? "seed" : "side";

  function set(value: string[][]) {
    setSides(value);
    setJoining(null);
  }

  function pick(who: string) {
    if (sides.flat().includes(who)) set(without(sides, who));
    else set(joining === null ? [...sides, [who]] : sides.map((side, at) => (at === joining ? [...side, who] : side)));
  }

  function askForPartner(at: number, button: HTMLElement) {
    setJoining(joining === at ? null : at);
    button.closest("fieldset")?.querySelector<HTMLElement>("[data-pick][aria-pressed=false]:enabled")?.focus();
  }

  return (
    <>
      <legend>{field.label}</legend>
      <Picker field={field} picked={sides.flat()} onPick={pick} />
      <div class="built" tabIndex={-1}>
        <p class="hint">
          {field.choices?.length === sides.flat().length
            ? "There is nobody left to add."
            : `Tap a name to ${joining === null ? `make ${noun} ${sides.length + 1}` : `join ${noun} ${joining + 1}`}.`}
        </p>
        {sides.map((side, at) => (
          <div key={side[0]} class="built-side">
            <div class="row nowrap">
              <span class="eyebrow grow">{seeded ? `Seed ${at + 1}` : `${at ? "vs · " : ""}Side ${at + 1}`}</span>
              {at > 0 && <Tool icon="up" label={`Move ${noun} ${at + 1} up`} onClick={() => set(movedUp(sides, at))} />}
              <button
                type="button"
                class="btn ghost small"
                aria-pressed={joining === at}
                aria-label={`Partner for ${noun} ${at + 1}`}
                onClick={(event) => askForPartner(at, event.currentTarget)}
              >
                <Icon name="plus" />
                Partner
              </button>
            </div>
            {side.map((who, place) => (
              <Line key={who} text={nameOf(who)}>
                {place > 0 && (
                  <Tool
                    icon="up"
                    label={`Move ${nameOf(who)} up`}
                    onClick={() => set(sides.map((each) => (each === side ? movedUp(side, place) : each)))}
                  />
                )}
                <Tool icon="close" label={`Remove ${nameOf(who)}`} onClick={() => set(without(sides, who))} />
              </Line>
            ))}
          </div>
        ))}
      </div>
    </>
  );
}
