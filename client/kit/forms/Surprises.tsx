import type { ComponentChildren } from "preact";
import type { Choice, Field } from "../../generated/engine";

/** Whether the field starts with a surprise NPW chosen, so that its form must be covered. */
export function startsWithSurprise({ choices = [], default: chosen }: Field): boolean {
  const ids: unknown[] = [chosen].flat(2);
  return choices.some(({ id, secret }) => secret && ids.includes(id));
}

interface SurprisesProps {
  field: Field;
  look?: string;
  draw(choice: Choice): ComponentChildren;
}

/** The choices that name a surprise NPW, folded away from anyone who is looking over Creative's shoulder. */
export function Surprises({ field, look = "", draw }: SurprisesProps) {
  const secrets = field.choices?.filter(({ secret }) => secret) ?? [];
  if (!secrets.length) return null;
  return (
    <details class="surprises" open={field.kind !== "sides" && startsWithSurprise(field)}>
      <summary>Surprises ({secrets.length})</summary>
      <div class={`options ${look}`}>{secrets.map(draw)}</div>
    </details>
  );
}
