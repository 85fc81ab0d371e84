// The editor of one entry, and of the moves that are written along with it.
import { useState } from "preact/hooks";
import type { EditorSetup } from "../generated/content";
import { recall, remember } from "../kit/browser";
import { TaskButton } from "../kit/buttons";
import { Icon } from "../kit/Icon";
import { TabGroup, TabPanel, Tabs } from "../kit/Tabs";
import { DraftCard } from "./cards";
import { EntryForm } from "./form/EntryForm";
import { same } from "./form/place";
import { Bench, type Entry, useBench, type Work, Workbench } from "./form/workbench";
import { EditorPage, startPage } from "./page";
import { Problems, SaveBar } from "./saving";
import { Simulation, TestRoll } from "./trials";
import "./content.css";

const DRAFT = `draft:${location.pathname}${location.search}`;
const TABS = [
  { id: "write", label: "Write" },
  { id: "preview", label: "Preview and test" },
];
const tabs = new TabGroup("editor", ["write", "preview"]);
const kept: Work | null = JSON.parse(recall(DRAFT) || "null");
const showForm = () => tabs.show("write");
const forget = () => remember(DRAFT, "");

function begin({ draft, vocabulary, own_moves, learners }: EditorSetup): Workbench {
  const keep = (work: Work) =>
    same(work.content, draft.content) && !work.give.length ? forget() : remember(DRAFT, JSON.stringify(work));
  const bench = new Workbench(kept ?? draft, { words: vocabulary, ownMoves: own_moves, learners, keep });
  bench.examine();
  return bench;
}

function discard() {
  forget();
  location.reload();
}

function toTestRoll() {
  tabs.show("preview");
  requestAnimationFrame(() => document.getElementById("trial-roll")?.focus());
}

/** The open move's card, or else the main entry's and those of all its moves. */
function Cards({ main }: { main: Entry }) {
  const { opened, preview } = useBench();
  const moves = Object.keys(preview.value?.cards ?? {}).map((key): Entry => ["moves", key]);
  const shown = opened ? [opened] : main[0] === "moves" ? moves : [main, ...moves];
  return (
    <div class="stack" id="preview">
      {shown.map((entry) => (
        <DraftCard key={entry.join(".")} entry={entry} />
      ))}
    </div>
  );
}

function Editor({ setup }: { setup: EditorSetup }) {
  const [bench] = useState(() => begin(setup));
  const { section, key, trail } = bench.work.value;
  const main: Entry = [section, key];
  const { opened, words } = bench;
  return (
    <Bench.Provider value={bench}>
      <EditorPage heading={setup.heading}>
        {setup.warning && (
          <p class="notice gold" id="who-uses">
            {setup.warning}
          </p>
        )}
        {kept && (
          <div class="notice row between" id="restored">
            <span>This is your unsaved draft from earlier.</span>
            <TaskButton
              class="btn small"
              id="discard"
              title="Discard the draft"
              warning="Everything that you have not saved here will be lost."
              task={discard}
            >
              Discard it
            </TaskButton>
          </div>
        )}
        <Tabs group={tabs} tabs={TABS} onPhone />
        <div class="split editor-panes">
          <TabPanel group={tabs} id="write" onPhone>
            <EntryForm
              entry={opened ?? main}
              note={opened && `This ${words.sections[opened[0]]?.one} is saved along with ${bench.nameOf(main)}.`}
              backTo={opened && bench.nameOf(trail[trail.length - 2] ?? main)}
            />
          </TabPanel>
          <TabPanel group={tabs} id="preview" onPhone class="editor-aside">
            <div class="stack editor-scroll" role="region" aria-label="Preview" tabIndex={0}>
              <Problems showForm={showForm} />
              <Cards main={main} />
              <TestRoll />
              {section === "gimmicks" && <Simulation />}
            </div>
          </TabPanel>
        </div>
        <SaveBar
          showForm={showForm}
          forget={forget}
          label={
            <>
              Save<span class="laptop-only"> {words.sections[section]?.one}</span>
            </>
          }
        >
          {Object.keys(bench.preview.value?.tests ?? {}).length > 0 && (
            <button type="button" class="btn" id="to-trial" onClick={toTestRoll}>
              <Icon name="dice" />
              Test
            </button>
          )}
        </SaveBar>
      </EditorPage>
    </Bench.Provider>
  );
}

showForm();
startPage(Editor);
