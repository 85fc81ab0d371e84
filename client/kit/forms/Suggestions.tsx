import type { Choice, Field } from "../../generated/engine";
import { Face } from "../buttons";
import { Surprises } from "./Surprises";
import { useSearch } from "./searching";

const MOST_UNFOLDED = 8;

interface SuggestionsProps {
  field: Field;
  /** Those that are already in the value, for a field that holds several. */
  picked?: string[];
  onPick(id: string, event: Event): void;
}

/** A field's choices, as buttons that fill it in. */
export function Suggestions({ field, picked, onPick }: SuggestionsProps) {
  const open = field.choices?.filter(({ secret }) => !secret) ?? [];
  const { box, found } = useSearch(open, ({ label }) => label, "Search these");
  if (!field.choices?.length) return null;
  const draw = ({ id, label, hint, why_not }: Choice) => (
    <button
      key={id}
      type="button"
      class="pick"
      data-pick={id}
      aria-pressed={picked?.includes(id)}
      disabled={why_not != null}
      onClick={(event) => onPick(id, event)}
    >
      <Face label={label} note={why_not || hint} />
    </button>
  );
  const chips = (
    <>
      {box}
      <div class="options">{found.map(draw)}</div>
      <Surprises field={field} draw={draw} />
    </>
  );
  if (field.kind === "sides" || field.choices.length <= MOST_UNFOLDED) return chips;
  return (
    <details>
      <summary>Ideas</summary>
      {chips}
    </details>
  );
}
