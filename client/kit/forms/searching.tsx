// Finding one thing in a long list.
import type { ComponentChildren, SelectHTMLAttributes } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Face } from "../buttons";
import { Dialog, openDialog, useDialog } from "../Dialog";

/** A list that is any longer can be searched. */
const LONG = 16;
const MOST_OPTIONS = 400;
const MOST_FOUND = 50;
/** The value of the entry that opens a search. It cannot clash, since no id has a space in it. */
const SEARCH = " search";

const folded = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** The items that mention every word typed in `box`, which a list of `long` or fewer does without. */
export function useSearch<T>(items: T[], textOf: (item: T) => string, label: string, long = LONG) {
  const [query, setQuery] = useState("");
  if (items.length <= long) return { box: null, found: items };
  const words = folded(query).split(/\s+/).filter(Boolean);
  const found = items.filter((item) => words.every((word) => folded(textOf(item)).includes(word)));
  const box = (
    <div class="field search-box">
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        value={query}
        onInput={(event) => setQuery(event.currentTarget.value)}
        // Searching neither changes nor sends the form that it is in.
        onChange={(event) => event.stopPropagation()}
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      <span class={found.length ? "sr-only" : "hint"} role="status">
        {words.length > 0 && (found.length ? `${found.length} found` : `Nothing here mentions “${query.trim()}”.`)}
      </span>
    </div>
  );
  return { box, found };
}

export interface Pickable {
  id: string;
  label: string;
  /** Neighbours with the same one are listed under it. */
  group?: string;
  disabled?: boolean;
}

function Finder({ choices, onPick }: { choices: Pickable[]; onPick(id: string): void }) {
  const dialog = useDialog();
  const element = useRef<HTMLDivElement>(null);
  const { box, found } = useSearch(choices, ({ label, group = "" }) => `${label} ${group}`, "Type to search", 0);
  // After the dialog has opened, and taken the focus.
  useLayoutEffect(() => void Promise.resolve().then(() => element.current?.querySelector("input")?.focus()), []);

  function pick(choice?: Pickable) {
    if (!choice) return;
    dialog?.close();
    onPick(choice.id);
  }

  function pickFirst(event: KeyboardEvent) {
    if (event.key === "Enter" && !event.isComposing) pick(found.find(({ disabled }) => !disabled));
  }

  return (
    <div class="stack tight finder" ref={element}>
      <div role="search" onKeyDown={pickFirst}>
        {box}
      </div>
      {found.slice(0, MOST_FOUND).map((each) => (
        <button key={each.id} type="button" class="pick" disabled={each.disabled} onClick={() => pick(each)}>
          <Face label={each.label} note={each.group} />
        </button>
      ))}
      {found.length > MOST_FOUND && <p class="hint">And {found.length - MOST_FOUND} more. Type to find them.</p>}
    </div>
  );
}

function options(choices: Pickable[]): ComponentChildren {
  const runs: Pickable[][] = [];
  for (const choice of choices) {
    const last = runs[runs.length - 1];
    if (last && last[0]?.group === choice.group) last.push(choice);
    else runs.push([choice]);
  }
  return runs.map((run) => {
    const drawn = run.map(({ id, label, disabled }) => (
      <option key={id} value={id} disabled={disabled}>
        {label}
      </option>
    ));
    const group = run[0]?.group;
    return group ? (
      <optgroup key={group} label={group}>
        {drawn}
      </optgroup>
    ) : (
      drawn
    );
  });
}

type PickerProps = Omit<SelectHTMLAttributes<HTMLSelectElement>, "value" | "title" | "role"> & {
  /** Heads the search. */
  title: string;
  choices: Pickable[];
  value: string;
  /** The label of an entry for no choice, whose id is "". */
  blank?: string | false;
  /** Leaves the search out of a list that is known by heart, such as numbers. */
  plain?: boolean;
  onPick(id: string): void;
};

/** A `<select>`. A long one begins with an entry that opens a search. */
export function Picker({ title, choices, value, blank, plain, onPick, ...rest }: PickerProps) {
  // Most of a form's nodes are options. Unchanged ones are not compared again at each key press.
  const listed = choices.filter(({ id }, at) => at < MOST_OPTIONS || id === value);
  const drawn = useMemo(() => options(listed), [JSON.stringify(listed)]);

  function search(event: Event) {
    const select = event.currentTarget as HTMLSelectElement;
    if (select.value !== SEARCH) return;
    event.stopPropagation();
    select.value = value;
    const pick = (id: string) => {
      onPick(id);
      select.dispatchEvent(new Event("change", { bubbles: true }));
    };
    openDialog(
      <Dialog title={title}>
        <Finder choices={choices} onPick={pick} />
      </Dialog>,
    );
  }

  return (
    <select
      {...rest}
      value={value}
      onInput={({ currentTarget }) => currentTarget.value !== SEARCH && onPick(currentTarget.value)}
      onChange={search}
    >
      {choices.length > LONG && !plain && <option value={SEARCH}>Search all {choices.length}…</option>}
      {blank && <option value="">{blank}</option>}
      {drawn}
    </select>
  );
}
