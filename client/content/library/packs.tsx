// The table's packs, and importing another.
import { useRef, useState } from "preact/hooks";
import type { Holdings as HoldingsData, Library, PackCard, Reading, WayIn } from "../../generated/content";
import { useAttempt } from "../../kit/attempt";
import { apiUrl } from "../../kit/browser";
import { Face, TaskButton } from "../../kit/buttons";
import { Complaint } from "../../kit/Dialog";
import { Empty, Fold } from "../../kit/furniture";
import { Icon } from "../../kit/Icon";
import { callApi, reasonOf } from "../../kit/requests";
import { CommandButton, change, TextsForm } from "./commands";

const MOST_NAMES = 12;

function Holdings({ rows }: { rows: HoldingsData[] }) {
  return (
    <dl class="holdings">
      {rows.map(({ label, names, tone, between }) => (
        <div key={label} class={tone}>
          <dt>{label}</dt>
          <dd>
            {names.length > MOST_NAMES ? (
              <Fold summary={`All ${names.length}`}>{names.join(between)}</Fold>
            ) : (
              names.join(between)
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Pack({ pack: { id, name, text, holdings, renaming, deletion, warning } }: { pack: PackCard }) {
  const named = <span class="sr-only"> {name}</span>;
  return (
    <article class="card stack" data-pack={id}>
      <h3>{name}</h3>
      {text && <p class="muted">{text}</p>}
      <Holdings rows={holdings} />
      <details key={name}>
        <summary>Rename{named}</summary>
        <TextsForm offer={renaming} class="stack" layout="stack" label="Save the name" done="The pack is renamed." />
      </details>
      <div class="row">
        {["yaml", "json"].map((format) => (
          <a key={format} class="btn small" download href={apiUrl(`packs/${id}`, { format })}>
            <Icon name="download" />
            Export {format.toUpperCase()}
          </a>
        ))}
        <CommandButton class="btn small ghost" offer={deletion} warning={warning} done="Deleted.">
          <Icon name="trash" />
          Delete{named}
        </CommandButton>
      </div>
    </article>
  );
}

/** Keeping both packs, or replacing one of the table's. */
function Ways({ ways }: { ways: WayIn[] }) {
  const [chosen, choose] = useState(ways[0]?.why_not ? null : ways[0]);
  return (
    <>
      <input type="hidden" name="keep_both" value="true" />
      {ways.map((way) => (
        <div key={way.instead_of} class="way stack tight">
          {ways.length > 1 && (
            <label class="option">
              <input
                type="radio"
                name="instead_of"
                value={way.instead_of}
                checked={way === chosen}
                disabled={Boolean(way.why_not)}
                required
                onInput={() => choose(way)}
              />
              <span>
                <Face label={way.label} note={way.why_not || way.note} />
              </span>
            </label>
          )}
          {way === chosen && (
            <div class="way-changes stack tight">
              {way.changes.length ? (
                <Holdings rows={way.changes} />
              ) : (
                <p class="muted small">It overrides nothing that you have.</p>
              )}
              {!way.instead_of && (
                <label class="field">
                  <span class="label">Call it</span>
                  <input name="name" defaultValue={way.name} maxLength={80} />
                </label>
              )}
            </div>
          )}
        </div>
      ))}
    </>
  );
}

function Contents({ reading: { importable, name, text, holdings, ways, problems } }: { reading: Reading }) {
  return importable ? (
    <>
      <h3>{name}</h3>
      {text && <p class="muted">{text}</p>}
      <Holdings rows={holdings} />
      <Ways ways={ways} />
    </>
  ) : (
    <>
      <p class="notice danger">This file cannot be imported, and nothing has changed. Mend it, then choose it again.</p>
      <ul class="list line-problems">
        {problems.map(({ line, message }, at) => (
          <li key={at}>
            {line > 0 && <b>Line {line} </b>}
            <span>{message}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

function Import() {
  const input = useRef<HTMLInputElement>(null);
  const [reading, setReading] = useState<Reading | null>(null);
  const [reason, complain] = useState("");
  const attempt = useAttempt(complain);

  async function read() {
    const box = input.current;
    const file = box?.files?.[0];
    setReading(null);
    complain("");
    if (!box || !file) return;
    const body = new FormData();
    body.set("file", file);
    const answer = await callApi<Reading>(apiUrl("pack-preview"), body).catch(reasonOf);
    if (file !== box.files?.[0]) return;
    if (typeof answer === "string") complain(answer);
    else setReading(answer);
    // Choosing the same file again, once it is mended, must count as a change.
    if (typeof answer === "string" || !answer.importable) box.value = "";
  }

  function submit(event: Event) {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    async function deliver() {
      await change("packs", new FormData(form));
      form.reset();
      setReading(null);
    }
    attempt(form, deliver, { done: "The pack is in." });
  }

  return (
    <form class="card stack prewrap" id="import" onSubmit={submit}>
      <h2>Import a pack</h2>
      <label class="field">
        <span class="label">A YAML or JSON file</span>
        <input ref={input} type="file" name="file" onChange={read} />
        <span class="hint">You see what it holds before anything is saved.</span>
      </label>
      <div class="stack" id="import-preview" aria-live="polite">
        {reading && <Contents reading={reading} />}
      </div>
      <Complaint reason={reason} />
      {reading?.importable && (
        <button type="submit" class="btn primary" id="import-go">
          Import it
        </button>
      )}
    </form>
  );
}

export function Packs({ library: { packs, offers_example } }: { library: Library }) {
  return (
    <>
      <section class="stack" aria-label="Your packs">
        <h2 class="section-title">Your packs</h2>
        {packs.length > 1 && (
          <p class="muted small">
            A later pack outranks an earlier one. An export carries whatever it needs from the others.
          </p>
        )}
        {packs.map((pack) => (
          <Pack key={pack.id} pack={pack} />
        ))}
        {!packs.length && (
          <Empty
            title="No packs yet"
            text="What you write here goes into a pack called House rules, which you can rename, export and share."
            icon="box"
          />
        )}
      </section>
      <div class="stack">
        <Import />
        {offers_example && (
          <section class="card stack" aria-label="The example pack">
            <h2>Try a ladder match</h2>
            <p class="muted">
              Our example pack: a stipulation with moves and a counter of its own, and a Gimmick with a head for
              heights.
            </p>
            <TaskButton task={() => change("example-pack")} done="The ladder match is ready to book.">
              <Icon name="plus" />
              Add the ladder match
            </TaskButton>
          </section>
        )}
      </div>
    </>
  );
}
