// The play-by-play, and Creative's own lines in it.
import { useState } from "preact/hooks";
import type { TypedLines } from "../generated/creative";
import { useAttempt } from "../kit/attempt";
import { roomUrl } from "../kit/browser";
import { Face, FetchButton } from "../kit/buttons";
import { Dialog } from "../kit/Dialog";
import { OfferButton, useBarred } from "../kit/forms/offers";
import { Empty } from "../kit/furniture";
import { Log, MissedNote } from "../table/Log";
import { perform } from "./controls";

function Strike({ lines, strike }: TypedLines) {
  return (
    <Dialog title="Strike a typed line">
      {lines.length && strike ? (
        <ul class="list">
          {lines.map(({ id, text, said }) => (
            <li key={id} class="row nowrap">
              <p class="grow">{text}</p>
              <OfferButton offer={strike} args={{ line: said }} label="Strike" class="small danger" />
            </li>
          ))}
        </ul>
      ) : (
        <Empty title="Nothing to strike" text="Nobody has typed a line in this Episode." icon="chat" />
      )}
    </Dialog>
  );
}

function Say() {
  const [line, setLine] = useState("");
  const attempt = useAttempt();
  async function say(form: HTMLFormElement) {
    if (await attempt(form, () => perform("say", "", { line }))) setLine((now) => (now === line ? "" : now));
  }
  return (
    <form
      id="say"
      class="row nowrap tight"
      data-action="say"
      onSubmit={(event) => {
        event.preventDefault();
        say(event.currentTarget);
      }}
    >
      <div class="grow">
        <input
          type="text"
          name="line"
          autoComplete="off"
          aria-label="Say something"
          placeholder="Narrate a line"
          enterKeyHint="send"
          value={line}
          onInput={({ currentTarget }) => setLine(currentTarget.value)}
        />
      </div>
      <button type="submit" class="btn small">
        Say
      </button>
      <FetchButton
        class="btn ghost square"
        tooltip="Strike a typed line"
        url={roomUrl("booth/strike")}
        show={(typed: TypedLines) => <Strike {...typed} />}
      >
        <Face label="Strike a typed line" icon="trash" square />
      </FetchButton>
    </form>
  );
}

export function Narration() {
  return (
    <section class="card stack tight booth-log" aria-label="Log">
      {!useBarred("say") && <Say />}
      <div class="booth-lines" role="region" aria-label="What has happened, newest first" tabIndex={0}>
        <MissedNote />
        <Log />
      </div>
    </section>
  );
}
