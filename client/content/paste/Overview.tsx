// Everything that was drafted, each thing with its doubts and a way to correct it.
import { useLayoutEffect } from "preact/hooks";
import type { Pasted } from "../../generated/content";
import { Icon } from "../../kit/Icon";
import { DraftCard } from "../cards";
import { same, startsWith } from "../form/place";
import { type Entry, useBench } from "../form/workbench";
import { type OpenDoubt, openDoubts, settle } from "./review";

function DoubtNote({ doubt, entry }: { doubt: OpenDoubt; entry?: Entry }) {
  const bench = useBench();
  const { message, quote, path } = doubt;
  return (
    <div class="doubt-note" data-doubt={doubt.kind}>
      <p>
        <q>{quote}</q> {message}
      </p>
      {entry && (
        <button type="button" class="btn small" onClick={() => bench.open(entry, path)}>
          Correct this
        </button>
      )}
      <button type="button" class="btn small ghost" onClick={() => settle(doubt)}>
        <Icon name="check" />
        That's fine
      </button>
    </div>
  );
}

function Drafted({ entry, leaveOut }: { entry: Entry; leaveOut?(): void }) {
  const bench = useBench();
  const named = <span class="sr-only"> {bench.nameOf(entry)}</span>;
  const doubts = openDoubts.value.filter(({ path }) => startsWith(path, entry));
  return (
    <DraftCard entry={entry}>
      {doubts.map((doubt) => (
        <DoubtNote key={doubt.number} doubt={doubt} entry={entry} />
      ))}
      <div class="row tight">
        <button type="button" class="btn small" data-edit={entry.join(".")} onClick={() => bench.open(entry)}>
          <Icon name="edit" />
          Edit{named}
        </button>
        {leaveOut && (
          <button type="button" class="btn small ghost" onClick={leaveOut}>
            <Icon name="close" />
            Leave out{named}
          </button>
        )}
      </div>
    </DraftCard>
  );
}

/** `from` is the entry that has just been left, whose card gets the focus back. */
export function Overview({ pasted, from }: { pasted: Pasted; from?: Entry }) {
  const bench = useBench();
  useLayoutEffect(() => {
    const button = document.querySelector<HTMLElement>(`[data-edit="${from?.join(".")}"]`);
    button?.focus({ preventScroll: true });
    if (button) button.scrollIntoView({ block: "center" });
    else window.scrollTo(0, 0);
  }, []);
  const included = (root: Entry) => bench.isRoot(...root);
  const strays = openDoubts.value.filter(({ path }) => !path.length);

  function toggle(root: Entry) {
    const roots = pasted.roots.filter((each) => included(each) !== same(each, root));
    bench.change((work) => Object.assign(work, { roots }));
  }

  return (
    <div class="stack" id="drafted">
      {pasted.roots.map((root) =>
        included(root) ? (
          <section key={root.join(".")} class="stack tight drafted" aria-label={bench.nameOf(root)}>
            {bench.family(root).map((entry, at) => (
              <Drafted key={entry.join(".")} entry={entry} leaveOut={at ? undefined : () => toggle(root)} />
            ))}
          </section>
        ) : (
          <div key={root.join(".")} class="notice row between">
            <span>{bench.nameOf(root)} is left out.</span>
            <button type="button" class="btn small" onClick={() => toggle(root)}>
              Put it back
            </button>
          </div>
        ),
      )}
      {strays.length > 0 && (
        <section class="card stack tight">
          <h2>Not in the draft</h2>
          {strays.map((doubt) => (
            <DoubtNote key={doubt.number} doubt={doubt} />
          ))}
        </section>
      )}
    </div>
  );
}
