import type { Person } from "../generated/table";
import { apiUrl } from "../kit/browser";
import { ApiButton } from "../kit/buttons";
import { ApiForm } from "../kit/forms/ApiForm";
import { useEvents } from "../kit/live/screen";
import { toast } from "../kit/toasts";
import { BuildButton } from "./Builder";
import { Portrait } from "./Portrait";

const KINDS = "image/jpeg,image/png,image/webp,image/gif,image/avif,image/heic,image/heif,.heic,.heif";

const outdated = ({ name, lost_since_portrait: lost }: Person) =>
  lost.length > 0 && `${name}'s portrait was uploaded before the loss of the ${lost.join(" and the ")}.`;

/** Tells the player when losing a mask or hair has outdated their uploaded portrait. */
export function useOutdatedPortrait(me: Person | undefined): void {
  useEvents((events) => {
    const note = me && events.some((each) => each.event === "forfeit" && each.who === me.id) && outdated(me);
    if (note) toast(`${note} You can change it on your sheet.`);
  });
}

/** For Creative, or for the wrestler's own player. Choosing a file sends it. */
export function PortraitForm({ person }: { person: Person }) {
  const url = apiUrl(`wrestlers/${encodeURIComponent(person.id)}/portrait`);
  const remove = person.portrait && (
    <ApiButton url={url} method="DELETE" class="btn ghost small" stay>
      Go back to the drawing
    </ApiButton>
  );
  return (
    <ApiForm
      id={`portrait-${person.id}`}
      class="stack tight"
      url={url}
      autosubmit
      done="Portrait saved."
      footer={remove}
    >
      {outdated(person) && (
        <p class="notice gold small">{outdated(person)} Upload a new one, or go back to the drawing, which shows it.</p>
      )}
      <div class="row nowrap">
        <Portrait person={person} />
        <BuildButton person={person} class="btn grow" />
      </div>
      <label class="field">
        <span class="label">
          Or upload a portrait<span class="sr-only"> of {person.name}</span>
        </span>
        <input type="file" name="file" accept={KINDS} required />
      </label>
    </ApiForm>
  );
}
