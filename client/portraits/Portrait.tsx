import type { Person } from "../generated/table";
import { roomUrl } from "../kit/browser";

/** The address of the upload if there is one, or else of the drawing. */
export const portraitUrl = (person: Person) =>
  person.portrait ? roomUrl(`portrait/${encodeURIComponent(person.portrait)}`) : person.drawing;

export function Portrait({ person }: { person: Person }) {
  return (
    <span class={`portrait ${person.side}`} aria-hidden="true">
      <img src={portraitUrl(person)} alt="" loading="lazy" />
    </span>
  );
}
