import type { Person } from "../generated/table";
import { roomUrl } from "../kit/browser";
import { initials } from "../kit/words";

export function Portrait({ person }: { person: Person }) {
  return (
    <span class={`portrait ${person.side}`} aria-hidden="true">
      {person.portrait ? (
        <img src={roomUrl(`portrait/${encodeURIComponent(person.portrait)}`)} alt="" loading="lazy" />
      ) : (
        initials(person.name)
      )}
    </span>
  );
}
