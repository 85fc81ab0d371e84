// Conditions, which are stored as `name`, `name:argument` or `not name:argument`.
import type { Vocabulary } from "../../generated/content";
import { Adder, Control, Remarks, Select, Tool } from "./controls";
import type { Place, Slot } from "./place";
import { useBench } from "./workbench";

const formOf = (words: Vocabulary, head: string) => words.conditions[head.replace(/^not /, "")];
const fresh = (words: Vocabulary, head: string) => [head, ...(formOf(words, head)?.start ?? [])].join(":");

function choicesOf({ conditions }: Vocabulary) {
  const forms = Object.entries(conditions);
  return [
    ...forms.map(([name, { holds }]) => ({ id: name, label: holds, group: "When it is so" })),
    ...forms.map(([name, { fails }]) => ({ id: `not ${name}`, label: fails, group: "When it is not" })),
  ];
}

function Condition({ place }: { place: Place }) {
  const { words } = useBench();
  const [head = "", ...given] = place.text.split(":");
  const form = formOf(words, head);
  const which: Slot = {
    id: place.id,
    shape: { kind: "word", label: "Condition" },
    value: head,
    set: (next: string) => place.set(formOf(words, next) === form ? [next, ...given].join(":") : fresh(words, next)),
  };
  const blanks = (form?.blanks ?? []).map<Slot>((shape, at) => ({
    id: `${place.id}:${at}`,
    shape,
    value: given[at],
    set: (value) => place.set([head, ...given.map((old, each) => (each === at ? value : old))].join(":")),
  }));
  return (
    <div data-row={place.id}>
      <div class="line condition">
        <p class="sentence">
          <span class="lead-word">{place.key ? "and" : "only if"}</span>
          <Select slot={which} choices={choicesOf(words)} />
          {/* An amount is stored after its name, and read before it. */}
          {blanks.reverse().map((slot) => (
            <Control key={slot.id} slot={slot} />
          ))}
        </p>
        <Tool label="Remove this condition" act={() => place.remove()} />
      </div>
      <Remarks place={place} />
    </div>
  );
}

export function Conditions({ list }: { list: Place }) {
  return (
    <>
      {list.items.map((place) => (
        <Condition key={place.key} place={place} />
      ))}
    </>
  );
}

export function ConditionAdder({ list, label, brief }: { list: Place; label: string; brief?: string }) {
  const { words } = useBench();
  return <Adder label={label} brief={brief} choices={choicesOf(words)} add={(head) => list.push(fresh(words, head))} />;
}
