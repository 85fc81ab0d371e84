// The plain controls of a form, each bound to a place in the draft.
import { type ComponentChildren, Fragment } from "preact";
import { useState } from "preact/hooks";
import { classes } from "../../kit/browser";
import { type Pickable, Picker, useSearch } from "../../kit/forms/searching";
import { Icon } from "../../kit/Icon";
import { signed } from "../../kit/words";
import { Place, type Slot, startsWith } from "./place";
import { type Remark, useBench } from "./workbench";

const LONGEST_NAME = 80;

interface ControlProps {
  slot: Slot;
  label?: string;
}

function useBinding({ slot, label = slot.shape.label }: ControlProps) {
  const invalid = useBench().problems.some(({ path }) => path.join(".") === slot.id);
  return { "data-path": slot.id, "aria-label": label, "aria-invalid": invalid || undefined };
}

/** Shows just what is being typed, although a tidied form of it is stored. */
function useTyping(stored: string, store: (typed: string) => void) {
  const [typed, setTyped] = useState<string | null>(null);
  function onInput(event: Event) {
    const { value } = event.currentTarget as HTMLInputElement;
    setTyped(value);
    store(value);
  }
  return { value: typed ?? stored, onInput, onBlur: () => setTyped(null) };
}

/** Anything longer than a name wraps as it grows. Only a paragraph takes line breaks. */
export function Text(props: ControlProps) {
  const { slot } = props;
  const { longest, example, paragraph } = slot.shape;
  const box = {
    ...useBinding(props),
    value: String(slot.value ?? ""),
    placeholder: example,
    maxLength: longest ?? undefined,
    autoComplete: "off",
    onInput: (event: Event) => slot.set((event.currentTarget as HTMLInputElement).value),
  };
  if ((longest ?? 0) <= LONGEST_NAME) return <input {...box} />;
  if (paragraph) return <textarea {...box} />;
  const noBreaks = (event: KeyboardEvent) => event.key === "Enter" && !event.isComposing && event.preventDefault();
  return <textarea {...box} rows={1} class="one-line" onKeyDown={noBreaks} />;
}

/** A list of texts, one to a line. */
export function Lines({ place }: { place: Place }) {
  const split = (typed: string) => typed.split("\n").flatMap((line) => line.trim() || []);
  const typing = useTyping(place.list.join("\n"), (typed) => place.set(split(typed)));
  return (
    <textarea
      {...useBinding({ slot: place })}
      {...typing}
      data-whole
      placeholder={place.shape.example}
      rows={Math.max(3, place.list.length + 1)}
    />
  );
}

const asId = (name: string) =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}:]/gu, "")
    .trim()
    .replace(/[\s-]+/g, "_");

/** A counter is named in ordinary words, and stored as an id. */
export function CounterName(props: ControlProps) {
  const { slot } = props;
  const typing = useTyping(String(slot.value ?? "").replace(/_/g, " "), (typed) => slot.set(asId(typed)));
  return (
    <input
      {...useBinding(props)}
      {...typing}
      list="counters"
      class="short"
      placeholder="its name"
      maxLength={48}
      autoCapitalize="off"
    />
  );
}

export function Select(props: ControlProps & { choices?: Pickable[] }) {
  const { slot } = props;
  const [bench, binding] = [useBench(), useBinding(props)];
  const { kind, low = 0, high = 0, none } = slot.shape;
  const numeric = kind === "number";
  const numbers = Array.from({ length: high - low + 1 }, (_, step) => low + step);
  const choices = numeric
    ? numbers.map((n) => ({ id: String(n), label: low < 0 ? signed(n) : String(n) }))
    : (props.choices ?? bench.choices(slot.shape));
  const value = String(slot.value ?? "");
  const listed = choices.some(({ id }) => id === value);
  return (
    <Picker
      {...binding}
      title={binding["aria-label"] ?? ""}
      choices={listed || !value ? choices : [{ id: value, label: value }, ...choices]}
      value={value}
      blank={none ?? (!listed && !value && "Choose…")}
      plain={numeric}
      onPick={(id) => slot.set(numeric ? Number(id) : id || null)}
    />
  );
}

/** The control for one word, number or text. */
export function Control(props: ControlProps) {
  const { kind, names } = props.slot.shape;
  if (names === "counters") return <CounterName {...props} />;
  return kind === "text" ? <Text {...props} /> : <Select {...props} />;
}

export function Toggle({ place }: { place: Place }) {
  const { label, hint } = place.shape;
  return (
    <label class="switch">
      <input
        type="checkbox"
        role="switch"
        data-path={place.id}
        checked={Boolean(place.value)}
        aria-checked={Boolean(place.value)}
        onInput={(event) => place.set(event.currentTarget.checked)}
      />
      <span class="btn-text">
        {label}
        {hint && <span class="btn-note">{hint}</span>}
      </span>
    </label>
  );
}

/** Any number of `choices`, in the order that they were ticked. */
export function Ticks({ slot, choices }: { slot: Slot; choices: Pickable[] }) {
  const ticked = slot.value as string[];
  const { box, found } = useSearch(choices, ({ label }) => label, "Search these");
  const toggle = (id: string) => slot.set(ticked.includes(id) ? ticked.filter((each) => each !== id) : [...ticked, id]);
  return (
    <>
      {box}
      <div class="options" data-path={slot.id} data-whole>
        {found.map(({ id, label }) => (
          <label key={id} class="option">
            <input type="checkbox" value={id} checked={ticked.includes(id)} onInput={() => toggle(id)} />
            <span>{label}</span>
          </label>
        ))}
      </div>
    </>
  );
}

/** Runs a change, and moves the focus to the place that it returns. */
function useAct() {
  const bench = useBench();
  return (result: unknown) => {
    if (result instanceof Place) bench.wanted.value = result.path;
  };
}

interface ActionProps {
  label: string;
  act(): unknown;
  icon?: string;
}

export function AddButton({ label, act }: ActionProps) {
  const follow = useAct();
  return (
    <button type="button" class="btn small add" onClick={() => follow(act())}>
      + {label}
    </button>
  );
}

export function Tool({ label, act, icon = "close", expanded }: ActionProps & { expanded?: boolean }) {
  return (
    <button
      type="button"
      class="btn ghost square"
      aria-label={label}
      title={label}
      aria-expanded={expanded}
      onClick={act}
    >
      <Icon name={icon} />
    </button>
  );
}

/** Buttons that move an item of a list up, and remove it. */
export function ItemTools({ place, noun, children }: { place: Place; noun: string; children?: ComponentChildren }) {
  return (
    <span class="tools">
      {children}
      {place.parent?.items[0]?.key !== place.key && (
        <Tool label={`Move this ${noun} up`} icon="up" act={() => place.raise()} />
      )}
      <Tool label={`Remove this ${noun}`} act={() => place.remove()} />
    </span>
  );
}

interface AdderProps {
  label: string;
  /** In place of the label, on a small button. */
  brief?: string;
  choices: Pickable[];
  add(id: string): unknown;
}

/** A button that asks which kind first. */
export function Adder({ label, brief, choices, add }: AdderProps) {
  const follow = useAct();
  // On a closed list, an arrow or a letter would add the first thing that it lands on.
  function openList(event: KeyboardEvent) {
    const select = event.currentTarget as HTMLSelectElement;
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (!select.showPicker || modified || !/^(Arrow|Page|Home|End|\S$)/.test(event.key)) return;
    event.preventDefault();
    select.showPicker();
  }
  return (
    <Picker
      class={classes("btn small", brief ? "ghost" : "add")}
      aria-label={label}
      title={label}
      blank={`+ ${brief ?? label}`}
      value=""
      choices={choices}
      onKeyDown={openList}
      onPick={(id) => id && follow(add(id))}
    />
  );
}

interface SentenceProps {
  /** `{blank}` becomes a control, and `[a|b]` agrees with whoever it is about. */
  template: string;
  blank(name: string): ComponentChildren;
  aboutMe?: boolean;
  children?: ComponentChildren;
}

export function Sentence({ template, blank, aboutMe = true, children }: SentenceProps) {
  const parts = template.replace(/\[(.+?)\|(.+?)\]/g, aboutMe ? "$1" : "$2").split(/\{(\w+)\}/);
  const words = (part: string) => part.split(" ").map((word, at) => word && <span key={at}>{word}</span>);
  return (
    <p class="sentence">
      {parts.map((part, at) => (
        <Fragment key={at}>{at % 2 ? blank(part) : words(part)}</Fragment>
      ))}
      {children}
    </p>
  );
}

/** The problems and doubts at a place, and under it, except in the fields that show their own. */
export function Remarks({ place, except = [] }: { place: Place; except?: (string | number)[] }) {
  const bench = useBench();
  const here = ({ path }: Remark) => startsWith(path, place.path) && !except.includes(path[place.path.length] ?? "");
  const lines = (look: string, remarks: Remark[] = []) =>
    [...new Set(remarks.filter(here).map(({ message }) => message))].map((message) => (
      <p key={message} class={look}>
        {message}
      </p>
    ));
  return (
    <>
      {lines("problem", bench.problems)}
      {lines("problem doubt", bench.surroundings.doubts?.())}
    </>
  );
}
