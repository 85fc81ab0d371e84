// What stands in the way of saving a draft, and saving it.
import type { ComponentChildren } from "preact";
import type { Saved } from "../generated/content";
import { attempt } from "../kit/attempt";
import { apiUrl, go, remember, roomUrl } from "../kit/browser";
import { confirmFirst } from "../kit/Dialog";
import { Icon } from "../kit/Icon";
import { callApi } from "../kit/requests";
import { counted } from "../kit/words";
import type { Path } from "./form/place";
import { type Entry, useBench, type Workbench } from "./form/workbench";

/** Opens the form at a path. `showForm` brings the form's tab to the front. */
export function goTo(bench: Workbench, path: Path, showForm: () => void): void {
  showForm();
  const entry = path.slice(0, 2) as Entry;
  if (path.length > 1 && bench.entry(entry).stored) bench.open(entry, path);
}

export function Problems({ showForm }: { showForm(): void }) {
  const bench = useBench();
  const problems = bench.preview.value?.problems ?? [];
  return (
    <div class="stack tight" id="problems" role="status">
      {problems.length > 0 && <p class="eyebrow gold">Before you can save</p>}
      {problems.map(({ where, message, path }, at) => (
        <button key={at} type="button" class="problem-link" onClick={() => goTo(bench, path, showForm)}>
          {where && <b>{where}</b>}
          {message}
        </button>
      ))}
    </div>
  );
}

function Standing({ ready }: { ready: string }) {
  const { preview, previewFailure } = useBench();
  const count = preview.value?.problems.length;
  const said = count === undefined ? "" : count ? `${counted(count, "thing")} to fix` : ready;
  return (
    <p class={`grow small toned ${count || previewFailure.value ? "gold" : "good"}`} id="standing">
      {previewFailure.value || said}
    </p>
  );
}

interface SaveBarProps {
  label: ComponentChildren;
  ready?: string;
  showForm(): void;
  /** Drops the copy of the draft that the browser keeps. */
  forget(): void;
  children?: ComponentChildren;
}

export function SaveBar({ label, ready = "Ready to save", showForm, forget, children }: SaveBarProps) {
  const bench = useBench();

  async function save() {
    if (!bench.work.value.roots.length) throw new Error("Everything is left out, so there is nothing to save.");
    bench.triedToSave.value = true;
    const { problems, clash } = await bench.examine();
    const [first] = problems;
    if (first) {
      goTo(bench, first.path, showForm);
      throw new Error(`Not saved yet. ${first.where ? `${first.where}: ` : ""}${first.message}`);
    }
    if (clash && !(await confirmFirst(clash, "Save yours anyway?"))) {
      throw new Error("Not saved. Your draft is still here.");
    }
    const draft = bench.sent.value;
    const { key } = await callApi<Saved>(apiUrl("content"), { ...draft, overwrite: Boolean(clash) });
    const show = `${draft.section}.${key}`;
    forget();
    remember("content-saved", show, "sessionStorage");
    go(roomUrl("content", { show }));
  }

  function complain(reason: string) {
    bench.refusal.value = reason;
  }

  return (
    <div class="save-bar">
      <p class="form-error" id="refusal" role="alert">
        {bench.refusal.value || null}
      </p>
      <div class="row nowrap">
        <Standing ready={ready} />
        {children}
        <button
          type="button"
          class="btn primary"
          id="save"
          onClick={(event) => attempt(event.currentTarget, save, {}, { complain })}
        >
          <Icon name="check" />
          {label}
        </button>
      </div>
    </div>
  );
}
