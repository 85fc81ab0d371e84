// Between a person's wrestler and their seat as Creative.
import "./switching.css";
import type { Booker } from "../generated/seats";
import { apiUrl } from "../kit/browser";
import { ApiButton, DialogButton, Face } from "../kit/buttons";
import { Dialog } from "../kit/Dialog";
import { ApiForm } from "../kit/forms/ApiForm";
import { useShow } from "../kit/live/screen";

const TO_WRESTLER = apiUrl("session/wrestler");

export function ToCreative({ note }: { note: string }) {
  if (!note) return null;
  return (
    <ApiButton id="to-creative" class="btn action" url={apiUrl("session/creative")}>
      <Face label="Switch to Creative" note={note} icon="desk" />
    </ApiButton>
  );
}

function JoinIn({ players }: { players: Booker["could_be"] }) {
  const join = (
    <button type="submit" class="btn primary">
      Join as a new player
    </button>
  );
  return (
    <Dialog title="Play a wrestler">
      <div class="stack">
        <p class="muted">This browser keeps Creative's seat too, and one tap switches between them.</p>
        <ApiForm url={TO_WRESTLER} footer={join}>
          <label class="field">
            <span class="label">Your name</span>
            <input name="name" required maxLength={60} autoComplete="off" />
          </label>
        </ApiForm>
        {players.length > 0 && <p class="eyebrow">Or, if you have joined already</p>}
        <div class="row tight">
          {players.map(({ id, name }) => (
            <ApiButton key={id} class="btn small" url={TO_WRESTLER} args={{ player: id }}>
              I am {name}
            </ApiButton>
          ))}
        </div>
      </div>
    </Dialog>
  );
}

/** Whose night it is, and the way to this person's wrestler. */
export function BookerBar({ booker }: { booker: Booker | null }) {
  const { title } = useShow().programme.tonight;
  if (!booker) return null;
  const { tonight, plays, could_be } = booker;
  return (
    <div id="booker" class="booker-bar">
      <p>
        <b>{tonight ? `${tonight} books ${title}.` : `You book ${title}.`}</b>{" "}
        <span class="muted">Each Creative sees only their own plans.</span>
      </p>
      {plays ? (
        <ApiButton id="to-wrestler" class="btn small" url={TO_WRESTLER} args={{}}>
          <Face label={`Switch to ${plays}`} icon="swap" />
        </ApiButton>
      ) : (
        <DialogButton id="to-wrestler" class="btn small" dialog={<JoinIn players={could_be} />}>
          <Face label="Play a wrestler" icon="swap" />
        </DialogButton>
      )}
    </div>
  );
}
