// The fields of a match that depend on who is in it.
import type { Field } from "../../generated/engine";
import { Face } from "../../kit/buttons";
import { fieldOf, useField, useForm } from "../../kit/forms/state";
import { Icon } from "../../kit/Icon";

export function Finishes({ sides, falls }: { sides: string[][]; falls: number }) {
  const { offer } = useForm();
  const winners = offer.fields?.filter(({ name }) => name.startsWith("winner")) ?? [];
  return (
    <>
      {winners.map((winner, fall) => {
        const method = fieldOf(offer, winner.name.replace("winner", "method"));
        return method && <Finish key={fall} winner={winner} method={method} sides={sides} unused={fall >= falls} />;
      })}
      {falls === 0 && <p class="notice">Nobody books this one. It is won in the ring.</p>}
    </>
  );
}

interface FinishProps {
  winner: Field;
  method: Field;
  sides: string[][];
  /** The match cannot have this fall. It is sent empty, but remembered in case the match changes back. */
  unused: boolean;
}

function Finish({ winner, method, sides, unused }: FinishProps) {
  const leaderOf = (who: string | null) => sides.find((side) => side.includes(who ?? ""))?.[0] ?? null;
  const [who, setWho] = useField<string | null>(winner, (value) => (unused ? null : leaderOf(value)));
  const [how, setHow] = useField<string | null>(method, (value) => (unused ? null : value));
  if (unused) return null;
  const nameOf = (id: string) => winner.choices?.find((each) => each.id === id)?.label ?? id;
  const choices = [
    ...sides.map((side) => ({ id: side[0] ?? "", label: side.map(nameOf).join(" & ") })),
    { id: "", label: "Not booked" },
  ];
  return (
    <div class="stack tight">
      <fieldset class="field" data-field={winner.name} data-kind="choice">
        <legend>
          <Icon name="lock" /> {winner.label}
        </legend>
        <div class="options">
          {choices.map(({ id, label }) => (
            <label key={id} class="option">
              <input
                type="radio"
                name={winner.name}
                value={id}
                checked={id === (leaderOf(who) ?? "")}
                onInput={() => setWho(id || null)}
              />
              <span>
                <Face label={label} />
              </span>
            </label>
          ))}
        </div>
      </fieldset>
      <div class="field" data-field={method.name} data-kind="choice">
        <Select field={method} blank="By pinfall, or as the stakes say" value={how} set={setHow} />
      </div>
    </div>
  );
}

interface OptionalProps {
  field: Field;
  /** What no choice means. */
  blank: string;
  /** Narrows the choices. */
  among?: string[];
}

export function Optional({ field, blank, among }: OptionalProps) {
  const allowed = (id: string | null) => (id && among?.includes(id) !== false ? id : null);
  const [value, set] = useField<string | null>(field, allowed);
  const choices = field.choices?.filter(({ id }) => allowed(id));
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: Select is one
    <label class="field" data-field={field.name} data-kind="choice">
      <span class="label">{field.label}</span>
      <Select field={{ ...field, choices }} blank={blank} value={allowed(value)} set={set} />
    </label>
  );
}

function Select({ field, blank, value, set }: OptionalProps & { value: string | null; set(id: string | null): void }) {
  return (
    <select
      name={field.name}
      aria-label={field.label}
      value={value ?? ""}
      onInput={(event) => set(event.currentTarget.value || null)}
    >
      <option value="">{blank}</option>
      {field.choices?.map(({ id, label }) => (
        <option key={id} value={id}>
          {label}
        </option>
      ))}
    </select>
  );
}
