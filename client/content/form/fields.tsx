// Any field of the pack format, drawn by its shape.
import type { ComponentChildren } from "preact";
import { Icon } from "../../kit/Icon";
import { ConditionAdder, Conditions } from "./conditions";
import { AddButton, Adder, Control, ItemTools, Lines, Remarks, Sentence, Ticks, Toggle, Tool } from "./controls";
import { Learners, MoveResults, NamedMoves, RollTicks } from "./moves";
import { Panels } from "./panels";
import { holds, type Place, type Slot } from "./place";
import { Results, RuleAdder, RuleRows } from "./rules";
import { type Section, useBench } from "./workbench";

interface FieldProps {
  place: Place;
}

function Labelled({ place, children }: FieldProps & { children: ComponentChildren }) {
  const { kind, label, hint } = place.shape;
  return (
    <div class={`field holds-${kind}`}>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: its children are the control */}
      <label class="field">
        <span class="label">{label}</span>
        {children}
      </label>
      {hint && <span class="hint">{hint}</span>}
      <Remarks place={place} />
    </div>
  );
}

/** With `rows`, its items show their own remarks. */
function Group({ place, rows, children }: FieldProps & { rows?: boolean; children: ComponentChildren }) {
  const { label, hint } = place.shape;
  return (
    <fieldset class="stack tight" data-row={place.id}>
      {label && <legend>{label}</legend>}
      {hint && <span class="hint">{hint}</span>}
      {children}
      {(!rows || place.shape.each) && <Remarks place={place} except={rows ? place.items.map(({ key }) => key) : []} />}
    </fieldset>
  );
}

/** A word that names another entry, which can be written on the spot. */
function NamedEntry({ place }: FieldProps) {
  const bench = useBench();
  const { adds = "", start, names } = place.shape;
  const section = names as Section;
  return (
    <div class="stack tight">
      <Labelled place={place}>
        <Control slot={place} />
      </Labelled>
      <div class="row tight">
        <AddButton label={adds} act={() => bench.write(section, start, (key) => place.set(key))} />
        {holds(bench.content[section], place.text) && (
          <button type="button" class="btn small ghost" onClick={() => bench.open([section, place.text])}>
            <Icon name="edit" />
            Edit it
          </button>
        )}
      </div>
    </div>
  );
}

/** A struct that may be left out. Its first field says whether it is there. */
function OptionalStruct({ place }: FieldProps) {
  const [first, ...rest] = place.fields;
  if (!first) return null;
  const shape = { ...first.shape, label: place.shape.label, none: place.shape.none };
  const set = (value: unknown) => (value === null ? place : first).set(value);
  return (
    <div class="form-fields">
      <Labelled place={place.at(first.key, shape)}>
        <Control slot={{ id: first.id, shape, value: first.value, set }} />
      </Labelled>
      {place.filled && rest.map((each) => <Field key={each.key} place={each} />)}
    </div>
  );
}

/** A table with a row for each counter. */
function Counters({ place }: FieldProps) {
  const { sentence = "", adds = "", start } = place.shape;
  const nameOf = (item: Place): Slot => ({
    id: `${item.id}:name`,
    shape: { kind: "word", names: "counters", label: "Counter" },
    value: item.key,
    set: (key: string) => item.rename(key),
  });

  function add() {
    place.set({ ...place.table, "": start });
    return place.at(":name");
  }

  return (
    <Group place={place}>
      {place.items.map((item, at) => (
        <div key={at} class="line">
          <Sentence template={sentence} blank={(name) => <Control slot={name === "key" ? nameOf(item) : item} />} />
          <Tool label="Remove this counter" act={() => item.remove()} />
        </div>
      ))}
      <div>
        <AddButton label={adds} act={add} />
      </div>
    </Group>
  );
}

/** A list or a table of structs, each in a box. A table can start one from its `presets`. */
function Boxes({ place }: FieldProps) {
  const { kind, adds = "Another", start = {}, presets = {} } = place.shape;
  const unused = Object.entries(presets).filter(([key]) => !holds(place.value, key));

  function put(key: string, data: unknown) {
    place.at(key).set(data);
    return place.at(key);
  }

  function add() {
    if (kind === "list") return place.push(start);
    let number = 1;
    while (holds(place.value, `own_${number}`)) number++;
    return put(`own_${number}`, start);
  }

  return (
    <Group place={place} rows>
      {place.items.map((item) => (
        <div key={item.key} class="choice box" data-row={item.id}>
          <div class="grow stack tight">
            <Panels place={item} inner />
            <Remarks place={item} except={item.fields.map(({ key }) => key)} />
          </div>
          <ItemTools place={item} noun={adds.toLowerCase()} />
        </div>
      ))}
      <div class="row tight">
        <AddButton label={adds} act={add} />
        {unused.length > 0 && (
          <Adder
            label="A usual one"
            choices={unused.map(([id, { name }]) => ({ id, label: String(name) }))}
            add={(key) => put(key, presets[key])}
          />
        )}
      </div>
    </Group>
  );
}

function List({ place }: FieldProps) {
  const bench = useBench();
  const { each = null } = place.shape;
  if (!each) return null;
  if (each.names === "conditions") {
    return (
      <Group place={place} rows>
        <Conditions list={place} />
        <div>
          <ConditionAdder list={place} label="Condition" />
        </div>
      </Group>
    );
  }
  if (holds(bench.words.rules, each.struct ?? "")) {
    return (
      <Group place={place} rows>
        <RuleRows list={place} />
        <div>
          <RuleAdder list={place} />
        </div>
      </Group>
    );
  }
  if (each.kind === "struct") return <Boxes place={place} />;
  if (each.kind === "text") {
    return (
      <Labelled place={place}>
        <Lines place={place} />
      </Labelled>
    );
  }
  const others = bench.choices(each).filter(({ id }) => each.names !== place.path[0] || id !== place.path[1]);
  return (
    <Group place={place}>
      <Ticks slot={place} choices={others} />
    </Group>
  );
}

function ByShape({ place }: FieldProps) {
  const { kind, struct, names, each, none, adds } = place.shape;
  if ((each?.names ?? names) === "moves") {
    return (
      <Group place={place} rows>
        <NamedMoves place={place} />
      </Group>
    );
  }
  switch (kind) {
    case "flag":
      return (
        <div class="holds-flag">
          <Toggle place={place} />
          <Remarks place={place} />
        </div>
      );
    case "list":
      return <List place={place} />;
    case "table":
      return each?.kind === "struct" ? <Boxes place={place} /> : <Counters place={place} />;
    case "struct":
      if (struct === "Outcome") return <Results places={[place]} />;
      if (none) return <OptionalStruct place={place} />;
      return (
        <div data-struct={struct} data-row={place.id}>
          <Panels place={place} inner />
          <Remarks place={place} except={place.fields.map(({ key }) => key)} />
        </div>
      );
    default:
      if (adds) return <NamedEntry place={place} />;
      return (
        <Labelled place={place}>
          <Control slot={place} />
        </Labelled>
      );
  }
}

export function Field({ place }: FieldProps) {
  const move = place.parent?.shape.struct === "Move" ? place.parent : null;
  if (move && place.key === "result") return <MoveResults move={move} />;
  if (move && place.key === "roll") {
    return (
      <Group place={place}>
        <RollTicks move={move} />
      </Group>
    );
  }
  return (
    <>
      <ByShape place={place} />
      {move && place.key === "kind" && <Learners move={move} />}
    </>
  );
}
