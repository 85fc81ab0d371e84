// The fields of a struct, laid out as the server says.
import { type ComponentChildren, type ComponentType, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { type Place, startsWith } from "./place";
import { useBench } from "./workbench";

/** Draws any field. Fields hold structs that hold fields, so it is handed down and not imported. */
export const AnyField = createContext<ComponentType<{ place: Place }>>(() => null);

export function Fields({ places }: { places: Place[] }) {
  const Field = useContext(AnyField);
  const wanted = ({ filled, shape, parent }: Place) => filled || !shape.after || parent?.at(shape.after).filled;
  return (
    <div class="form-fields">
      {places.filter(wanted).map((place) => (
        <Field key={place.key} place={place} />
      ))}
    </div>
  );
}

interface FoldedProps {
  title: string;
  /** It starts open if one of these holds something, or is in doubt. */
  places: Place[];
  class: string;
  children: ComponentChildren;
}

export function Folded({ title, places, class: look, children }: FoldedProps) {
  const doubts = useBench().surroundings.doubts?.() ?? [];
  const matters = (place: Place) => place.filled || doubts.some(({ path }) => startsWith(path, place.path));
  const [open, setOpen] = useState(() => places.some(matters));
  return (
    <details class={look} open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

/** An entry's panels are cards. Those of a struct inside it are `inner`. */
export function Panels({ place, inner }: { place: Place; inner?: boolean }) {
  const panels = useBench().words.layouts[place.shape.struct ?? ""] ?? [];
  return (
    <>
      {panels.map(({ title, hint, fields, folded }) => {
        const places = fields.map((name) => place.at(name));
        const body = (
          <>
            {hint && <span class="hint">{hint}</span>}
            <Fields places={places} />
          </>
        );
        return folded ? (
          <Folded key={title} title={title} places={places} class={inner ? "inner" : "card"}>
            {body}
          </Folded>
        ) : (
          <section key={title} class={inner ? "stack tight" : "card stack"}>
            {title && <h2>{title}</h2>}
            {body}
          </section>
        );
      })}
    </>
  );
}
