// Paste from your book: the text goes in, and its draft is reviewed beside it.
import { useRef, useState } from "preact/hooks";
import type { Pasted, PasteSetup, Vocabulary } from "../../generated/content";
import { useAttempt } from "../../kit/attempt";
import { apiUrl } from "../../kit/browser";
import { TaskButton } from "../../kit/buttons";
import { Complaint } from "../../kit/Dialog";
import { Icon } from "../../kit/Icon";
import { callApi } from "../../kit/requests";
import { TabGroup, TabPanel, Tabs } from "../../kit/Tabs";
import { DraftCard } from "../cards";
import { EntryForm } from "../form/EntryForm";
import { Bench, type Entry, type Work, Workbench } from "../form/workbench";
import { EditorPage, startPage } from "../page";
import { Problems, SaveBar } from "../saving";
import { Overview } from "./Overview";
import { forget, openDoubts, review, update } from "./review";
import { Source } from "./Source";
import "./paste.css";

const TABS = [
  { id: "draft", label: "The draft" },
  { id: "text", label: "Your text" },
];
const tabs = new TabGroup("paste", ["draft", "text"]);
const showDraft = () => tabs.show("draft");

function TextBox({ limit }: { limit: number }) {
  const [reason, complain] = useState("");
  const attempt = useAttempt(complain);

  function submit(event: Event) {
    event.preventDefault();
    const { text } = review.value;
    async function read() {
      update({ text, pasted: await callApi<Pasted>(apiUrl("content/paste"), { text }) });
      showDraft();
    }
    attempt(event.currentTarget as HTMLElement, read);
  }

  return (
    <form class="stack paste-box" onSubmit={submit}>
      <p class="muted">
        Copy a move, several moves or whole Gimmick sheets out of your PDF. Kayfabe drafts them for you to check, and
        saves nothing until you say so. Your text stays in this promotion.
      </p>
      <label class="field">
        <span class="label">The text</span>
        <textarea
          id="text"
          required
          spellcheck={false}
          placeholder="Storm Warning: When you foretell a wreck, roll +Look. On a 10+, gain +2 Momentum. On a 7-9, …"
          value={review.value.text}
          onInput={(event) => update({ text: event.currentTarget.value })}
        />
      </label>
      <span class="hint">
        Broken lines, bullets and tick boxes are fine. Up to {limit.toLocaleString("en")} characters.
      </span>
      <div class="save-bar">
        <Complaint reason={reason} />
        <button type="submit" class="btn primary">
          <Icon name="book" />
          Draft it
        </button>
      </div>
    </form>
  );
}

function begin({ draft, roots }: Pasted, words: Vocabulary): Workbench {
  const keep = (work: Work) => update({ work });
  const bench = new Workbench(review.peek().work ?? { ...draft, roots }, {
    words,
    doubts: () => openDoubts.value,
    keep,
  });
  bench.examine();
  return bench;
}

function Draft({ pasted, words }: { pasted: Pasted; words: Vocabulary }) {
  const [bench] = useState(() => begin(pasted, words));
  const { opened } = bench;
  const lastOpened = useRef<Entry | undefined>(undefined);
  lastOpened.current = opened ?? lastOpened.current;
  const [before] = bench.work.value.trail.slice(-2, -1);
  const { text, work } = review.value;
  const doubts = openDoubts.value;
  const corrected = work && JSON.stringify(work.content) !== JSON.stringify(pasted.draft.content);
  return (
    <Bench.Provider value={bench}>
      {!opened && (
        <div class="notice row between" id="found">
          <span>
            <b>{pasted.summary}</b> Nothing is saved yet.{" "}
            {pasted.roots.some(([section]) => section === "moves") &&
              "A move with no Gimmick is nobody's until you say who has it. "}
            {doubts.length > 0 && "Check what is marked. Words that were not understood stay on the card."}
          </span>
          <TaskButton
            class="btn small"
            warning={corrected ? "Your corrections to this draft will be lost." : undefined}
            task={() => update({ pasted: undefined, work: undefined, settled: undefined })}
          >
            <Icon name="left" />
            Change the text
          </TaskButton>
        </div>
      )}
      <Tabs group={tabs} tabs={TABS} onPhone />
      <div class="split editor-panes paste-panes">
        <TabPanel group={tabs} id="draft" onPhone>
          <Problems showForm={showDraft} />
          {opened ? (
            <EntryForm
              entry={opened}
              note="Nothing is saved yet."
              backTo={before ? bench.nameOf(before) : "the draft"}
            />
          ) : (
            <Overview pasted={pasted} from={lastOpened.current} />
          )}
          {opened && <DraftCard entry={opened} />}
        </TabPanel>
        <TabPanel group={tabs} id="text" onPhone class="editor-aside">
          <div class="stack editor-scroll" role="region" aria-label="Your text" tabIndex={0}>
            <Source text={text} doubts={doubts} current={opened && pasted.sources[opened.join(".")]} />
          </div>
        </TabPanel>
      </div>
      <SaveBar
        label="Accept and save"
        ready={doubts.length ? `${doubts.length} marked for review` : undefined}
        showForm={showDraft}
        forget={forget}
      />
    </Bench.Provider>
  );
}

function Paste({ setup }: { setup: PasteSetup }) {
  const { pasted } = review.value;
  return (
    <EditorPage heading="Paste from your book">
      {pasted ? (
        <Draft key={pasted.draft.id} pasted={pasted} words={setup.vocabulary} />
      ) : (
        <TextBox limit={setup.limit} />
      )}
    </EditorPage>
  );
}

startPage(Paste);
