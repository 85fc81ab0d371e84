// One field of an offer, drawn by its kind.
import type { ComponentChildren } from "preact";
import type { Choice, Field } from "../../generated/engine";
import { Face } from "../buttons";
import { Icon } from "../Icon";
import { dotted, signed } from "../words";
import { Sides, Texts } from "./builders";
import { Suggestions } from "./Suggestions";
import { Surprises } from "./Surprises";
import { Picker, useSearch } from "./searching";
import { useField } from "./state";

export type ChoiceStyle = "segmented" | "chips" | "cards" | "select";
export type Detail = (id: string) => ComponentChildren;

const MOST_SEGMENTS = 4;
const MOST_CHIPS = 8;
const MOST_CARDS = 12;
const SHORT_LABEL = 10;
const LONG_LABEL = 60;

function styleOf({ kind, choices = [] }: Field): ChoiceStyle {
  const longest = Math.max(0, ...choices.map(({ label }) => label.length));
  const wordy = longest > LONG_LABEL || choices.some(({ hint, why_not }) => hint || why_not);
  if (kind === "choice" && choices.length > (wordy ? MOST_CARDS : MOST_CHIPS)) return "select";
  if (wordy) return "cards";
  return choices.length <= MOST_SEGMENTS && longest <= SHORT_LABEL ? "segmented" : "chips";
}

/** Inside an `OfferForm`. A missing field draws nothing. */
export function FieldInput({
  field,
  style,
  detail,
}: {
  field: Field | undefined;
  style?: ChoiceStyle;
  detail?: Detail;
}) {
  if (!field) return null;
  const wanted = style ?? (detail ? "cards" : styleOf(field));
  // A drop-down list cannot cover some of its entries.
  const look = wanted === "select" && field.choices?.some(({ secret }) => secret) ? "chips" : wanted;
  const asSelect = field.kind === "choice" && look === "select";
  const Wrapper = asSelect || ["flag", "text", "long_text", "date", "data"].includes(field.kind) ? "div" : "fieldset";
  const Input = asSelect ? Select : INPUTS[field.kind];
  return (
    <Wrapper class="field" data-field={field.name} data-kind={field.kind} hidden={field.kind === "data"}>
      <Input field={field} look={look} detail={detail} />
      {field.hint && <span class="hint">{field.hint}</span>}
    </Wrapper>
  );
}

interface InputProps {
  field: Field;
  look: ChoiceStyle;
  detail?: Detail;
}

function Option({
  field,
  choice,
  checked,
  detail,
  onChange,
}: {
  field: Field;
  choice: Choice;
  checked: boolean;
  detail?: Detail;
  onChange(): void;
}) {
  return (
    <>
      <label class="option">
        <input
          type={field.kind === "choice" ? "radio" : "checkbox"}
          name={field.name}
          value={choice.id}
          checked={checked}
          disabled={choice.why_not != null}
          onInput={onChange}
        />
        <span>
          <Face label={choice.label} note={choice.why_not || choice.hint} bonus={choice.bonus} />
        </span>
      </label>
      {checked && detail && choice.id && <div class="card option-detail">{detail(choice.id)}</div>}
    </>
  );
}

interface OptionsProps extends InputProps {
  legend: string;
  choices: Choice[];
  draw(choice: Choice): ComponentChildren;
}

function Options({ field, look, legend, choices, draw }: OptionsProps) {
  const open = choices.filter(({ secret }) => !secret);
  const { box, found } = useSearch(open, ({ label, hint }) => dotted(label, hint), "Search these");
  return (
    <>
      <legend>{legend}</legend>
      {box}
      <div class={`options ${look}`}>
        {found.map(draw)}
        {!choices.length && <span class="hint">Nothing to choose from yet.</span>}
      </div>
      <Surprises field={field} look={look === "cards" ? look : "chips"} draw={draw} />
    </>
  );
}

const isOpen = (field: Field, id: string | null) =>
  field.choices?.some((each) => each.id === id && each.why_not == null);

function OneOf({ field, look, detail }: InputProps) {
  const [value, set] = useField<string | null>(field, (id) => (isOpen(field, id) ? id : null));
  const { choices = [] } = field;
  const none = choices.length && !field.required ? [{ id: "", label: "None" }] : [];
  const draw = (each: Choice) => (
    <Option
      key={each.id}
      field={field}
      choice={each}
      checked={each.id === (value ?? "")}
      detail={detail}
      onChange={() => set(each.id || null)}
    />
  );
  return <Options field={field} look={look} legend={field.label} choices={[...choices, ...none]} draw={draw} />;
}

function SomeOf({ field, look, detail }: InputProps) {
  const { choices = [], low = 0, high = 0 } = field;
  const inOrder = (ids: string[]) => choices.map(({ id }) => id).filter((id) => ids.includes(id) && isOpen(field, id));
  const [value, set] = useField<string[]>(field, inOrder);
  const toggle = (id: string) => set(value.includes(id) ? value.filter((each) => each !== id) : [...value, id]);
  const howMany = low === high ? high : low ? `${low} to ${high}` : `up to ${high}`;
  const legend = dotted(field.label, high > 0 && high < choices.length && `pick ${howMany}`);
  const draw = (each: Choice) => (
    <Option
      key={each.id}
      field={field}
      choice={each}
      checked={value.includes(each.id)}
      detail={detail}
      onChange={() => toggle(each.id)}
    />
  );
  return <Options field={field} look={look} legend={legend} choices={choices} draw={draw} />;
}

function Select({ field }: InputProps) {
  const [value, set] = useField<string | null>(field);
  const choices = (field.choices ?? []).map(({ id, label, bonus, hint, why_not }) => ({
    id,
    label: dotted(bonus == null ? label : `${label} (${signed(bonus)})`, why_not || hint),
    disabled: why_not != null,
  }));
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the picker is its control
    <label class="field">
      <span class="label">{field.label}</span>
      <Picker
        name={field.name}
        title={field.label}
        value={value ?? ""}
        blank={!(field.required && field.default) && (field.required ? "Choose…" : "None")}
        choices={choices}
        onPick={(id) => set(id || null)}
      />
    </label>
  );
}

/** Sets a value from a button. The form hears a change, as it would from the keyboard. */
function enter<T>(set: (value: T) => void, value: T, { currentTarget }: Event): void {
  set(value);
  currentTarget?.dispatchEvent(new Event("change", { bubbles: true }));
}

function Stepper({ field }: InputProps) {
  const [value, set] = useField<number | null>(field);
  const { label, low = 0, high = 0, step = 1 } = field;
  const stepBy = (by: number) => (event: Event) => enter(set, Math.min(high, Math.max(low, (value ?? 0) + by)), event);
  return (
    <>
      <legend>{label}</legend>
      <div class="stepper">
        <button type="button" class="btn square" aria-label={`Lower ${label}`} onClick={stepBy(-step)}>
          <Icon name="minus" />
        </button>
        <input
          type="number"
          name={field.name}
          aria-label={label}
          value={value ?? ""}
          min={low}
          max={high}
          step={step}
          inputMode={low >= 0 ? "numeric" : undefined}
          onInput={({ currentTarget }) => set(currentTarget.value === "" ? null : Number(currentTarget.value))}
        />
        <button type="button" class="btn square" aria-label={`Raise ${label}`} onClick={stepBy(step)}>
          <Icon name="plus" />
        </button>
      </div>
      <Suggestions field={field} onPick={(id, event) => enter(set, Number(id), event)} />
    </>
  );
}

function Switch({ field }: InputProps) {
  const [value, set] = useField<boolean>(field);
  return (
    <label class="switch">
      <input type="checkbox" name={field.name} checked={value} onInput={(event) => set(event.currentTarget.checked)} />
      <span>{field.label}</span>
    </label>
  );
}

function Text({ field }: InputProps) {
  const [value, set] = useField<string>(field);
  const box = { name: field.name, value, onInput: (event: Event) => set((event.target as HTMLInputElement).value) };
  return (
    <>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: it holds one of the two */}
      <label class="field">
        <span class="label">{field.label}</span>
        {field.kind !== "long_text" ? (
          <input type={field.kind as "text"} autoComplete="off" maxLength={field.high} {...box} />
        ) : (
          <textarea rows={4} {...box} />
        )}
      </label>
      <Suggestions field={field} onPick={(id, event) => enter(set, id, event)} />
    </>
  );
}

function Data({ field }: InputProps) {
  useField(field);
  return null;
}

const INPUTS: Record<Field["kind"], (props: InputProps) => ComponentChildren> = {
  choice: OneOf,
  choices: SomeOf,
  number: Stepper,
  flag: Switch,
  text: Text,
  long_text: Text,
  date: Text,
  texts: Texts,
  sides: Sides,
  data: Data,
};

/** A text field as a bare box, for a form that is laid out by hand. */
export function TextBox({
  field,
  placeholder,
  label = field.label,
}: {
  field: Field;
  placeholder: string;
  label?: string;
}) {
  const [value, set] = useField<string>(field);
  return (
    <input
      type="text"
      name={field.name}
      value={value}
      maxLength={field.high}
      autoComplete="off"
      aria-label={label}
      placeholder={placeholder}
      onInput={(event) => set(event.currentTarget.value)}
    />
  );
}

/** A choice as a bare menu, for a form that is laid out by hand. `blank` stands for no choice. */
export function Menu({ field, blank = "Nobody", hints }: { field: Field; blank?: string; hints?: boolean }) {
  const [value, set] = useField<string | null>(field);
  return (
    <div class="choose" data-field={field.name}>
      <Picker
        name={field.name}
        aria-label={field.label}
        title={field.label}
        value={value ?? ""}
        blank={!field.required && blank}
        choices={(field.choices ?? []).map(({ id, label, hint, why_not }) => ({
          id,
          label: dotted(label, why_not || (hints && hint)),
          disabled: why_not != null,
        }))}
        onPick={(id) => set(id || null)}
      />
    </div>
  );
}
