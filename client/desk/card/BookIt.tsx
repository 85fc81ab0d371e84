import { useState } from "preact/hooks";
import type { Card, Drafted } from "../../generated/desk";
import type { Choice } from "../../generated/engine";
import { useAttempt } from "../../kit/attempt";
import { apiUrl } from "../../kit/browser";
import { Face } from "../../kit/buttons";
import { Complaint, Dialog } from "../../kit/Dialog";
import { callApi } from "../../kit/requests";
import { toast } from "../../kit/toasts";
import { counted } from "../../kit/words";

const FEW = 4;

interface BookItProps {
  card: Card;
  expected: Choice[];
}

export function BookIt(props: BookItProps) {
  return (
    <Dialog id="book-it" title="Book it for me">
      <Attendance {...props} />
    </Dialog>
  );
}

function Attendance({ card: { episode, likely, waiting }, expected }: BookItProps) {
  const [present, setPresent] = useState(likely);
  const [reason, complain] = useState("");
  const attempt = useAttempt(complain);
  const toggle = (id: string) =>
    setPresent(present.includes(id) ? present.filter((who) => who !== id) : [...present, id]);

  function draft(event: Event, replace: boolean) {
    event.preventDefault();
    const form = (event.currentTarget as Element).closest("form") as HTMLFormElement;
    const warning =
      "This deletes what is still to air, and drafts the card afresh. Announced matches and board promos stay.";
    async function deliver() {
      const { segments, new_npws } = await callApi<Drafted>(apiUrl("book-it"), { present, episode, replace });
      const signed = new_npws.length ? ` New on the roster: ${new_npws.join(", ")}.` : "";
      toast(`Booked ${counted(segments, "segment")}.${signed}`, "good");
    }
    attempt(form, deliver, replace ? { warning, title: "Replace the card" } : {});
  }

  return (
    <form class="stack" onSubmit={(event) => draft(event, false)}>
      <fieldset class="field">
        <legend>Who is at Episode {episode}?</legend>
        {expected.length > FEW && (
          <button type="button" class="btn small" data-untick onClick={() => setPresent([])}>
            Untick everyone
          </button>
        )}
        <div class="options">
          {expected.map(({ id, label }) => (
            <label key={id} class="option">
              <input
                type="checkbox"
                name="present"
                value={id}
                checked={present.includes(id)}
                onInput={() => toggle(id)}
              />
              <span>
                <Face label={label} />
              </span>
            </label>
          ))}
          {!expected.length && <span class="hint">Nobody has a wrestler who can be there yet.</span>}
        </div>
      </fieldset>
      <Complaint reason={reason} />
      <div class="btn-row">
        <button type="submit" class="btn primary">
          {waiting.length ? "Fill the rest" : "Draft the card"}
        </button>
        {waiting.length > 0 && (
          <button type="button" class="btn" onClick={(event) => draft(event, true)}>
            Replace the card
          </button>
        )}
      </div>
    </form>
  );
}
