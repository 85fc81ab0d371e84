// The form for one entry of the draft.
import { useLayoutEffect, useRef } from "preact/hooks";
import { all } from "../../kit/browser";
import { Icon } from "../../kit/Icon";
import { Remarks } from "./controls";
import { Field } from "./fields";
import { AnyField, Panels } from "./panels";
import type { Path } from "./place";
import { type Entry, useBench } from "./workbench";

const CONTROLS = "input, select, textarea, button, [tabindex]";

/** Focuses the control that is nearest to a path, opening whatever folds it away. */
function focusOn(path: Path, form: HTMLElement): void {
  const drawn = all("[data-row], [data-path]", form);
  const ids = path.map((_, cut) => path.slice(0, path.length - cut).join("."));
  const [element] = ids.flatMap((id) => drawn.find(({ dataset }) => (dataset.row ?? dataset.path) === id) ?? []);
  for (let fold = element?.closest("details"); fold; fold = fold.parentElement?.closest("details")) fold.open = true;
  const control = (element ?? form).matches(CONTROLS)
    ? element
    : (element ?? form).querySelector<HTMLElement>(CONTROLS);
  control?.focus({ preventScroll: true });
  control?.scrollIntoView({ block: "center" });
}

/** The focus goes where the last change asked. If its control has gone, it goes to the one now in that position. */
function useFocus(entry: string) {
  const bench = useBench();
  const element = useRef<HTMLDivElement>(null);
  const position = useRef(-1);
  const wanted = bench.wanted.value;
  useLayoutEffect(() => window.scrollTo(0, 0), [entry]);
  useLayoutEffect(() => {
    const form = element.current;
    if (!form) return;
    if (wanted) {
      focusOn(wanted, form);
      bench.wanted.value = null;
    } else if (position.current >= 0 && document.activeElement === document.body) {
      const controls = all(CONTROLS, form).filter((each) => each.offsetParent);
      controls[Math.min(position.current, controls.length - 1)]?.focus({ preventScroll: true });
    }
    position.current = -1;
  });
  function onClickCapture({ target, currentTarget }: Event) {
    const controls = all(CONTROLS, currentTarget as HTMLElement).filter((each) => each.offsetParent);
    position.current = controls.indexOf((target as HTMLElement).closest("button") as HTMLElement);
  }
  return { ref: element, onClickCapture };
}

function CounterNames() {
  const { words, content } = useBench();
  const added = JSON.stringify(content).match(/"effect":"counter"[^}]*"what":"\w+/g) ?? [];
  const declared = Object.values(content.stipulations ?? {}).map((each) => (each as { counters?: object }).counters);
  const ids = [
    ...Object.keys(Object.assign({}, words.names.counters, ...declared)),
    ...added.map((found) => found.slice(found.lastIndexOf('"') + 1)),
  ];
  return (
    <datalist id="counters">
      {[...new Set(ids)].map((id) => (
        <option key={id} value={id.replace(/_/g, " ")} />
      ))}
    </datalist>
  );
}

/** One that was opened from something else has a `note`, and a way `backTo` it. */
export function EntryForm({ entry, note, backTo }: { entry: Entry; note?: string; backTo?: string }) {
  const bench = useBench();
  const place = bench.entry(entry);
  const back = (label: string) => (
    <button type="button" class="btn small" onClick={() => bench.back()}>
      <Icon name="left" />
      {label}
    </button>
  );
  return (
    <div class="stack" id="form" data-showing={place.stored ? place.id : undefined} {...useFocus(place.id)}>
      {backTo && (
        <div class="notice row between">
          <span>{note}</span>
          {back("Back")}
        </div>
      )}
      <Remarks place={place} except={place.fields.map(({ key }) => key)} />
      <AnyField.Provider value={Field}>
        <Panels key={place.id} place={place} />
      </AnyField.Provider>
      {backTo && back(`Done: back to ${backTo}`)}
      <CounterNames />
    </div>
  );
}
