// Effects, standing rules and results. Each reads as a sentence, with a control in every blank.
import { useState } from "preact/hooks";
import { ConditionAdder, Conditions } from "./conditions";
import { AddButton, Adder, Control, ItemTools, Remarks, Select, Sentence, Text, Tool } from "./controls";
import { Fields, Folded, Panels } from "./panels";
import type { Place } from "./place";
import { useBench } from "./workbench";

const isOutcome = ({ shape }: Place) => shape.struct === "Outcome";

/** One effect or standing rule, with its conditions under it. */
function Rule({ place }: { place: Place }) {
  const family = useBench().words.rules[place.shape.struct ?? ""];
  const form = family?.forms[place.at(family.tag).text];
  const [more, setMore] = useState(false);
  if (!family || !form) return null;
  const { noun } = family;
  const parts = form.parts.map((name) => place.at(name));
  const extras = family.extras.filter((name) => !form.parts.includes(name)).map((name) => place.at(name));
  const shown = extras.filter(({ filled }) => more || filled);
  const others = parts.filter((part) => !isOutcome(part));
  return (
    <div class="rule" data-row={place.id}>
      <Sentence
        template={form.sentence}
        blank={(name) => <Control slot={place.at(name, form.blanks[name])} />}
        aboutMe={!place.at("who").filled}
      >
        <ItemTools place={place} noun={noun}>
          <ConditionAdder list={place.at("when")} label={`Add a condition to this ${noun}`} brief="If" />
          <Tool label={`More about this ${noun}`} icon="settings" expanded={more} act={() => setMore(!more)} />
        </ItemTools>
      </Sentence>
      <Conditions list={place.at("when")} />
      {shown.length > 0 && <Fields places={shown} />}
      {others.map((part) =>
        part.shape.each?.kind === "word" ? (
          <Folded key={part.key} title={part.shape.label ?? ""} places={[part]} class="inner">
            <Fields places={[place.at(part.key, { ...part.shape, label: "" })]} />
          </Folded>
        ) : (
          <div key={part.key} class="choice">
            <Fields places={[part]} />
          </div>
        ),
      )}
      <Results places={parts.filter(isOutcome)} />
      <Remarks place={place} except={["when", ...form.parts, ...family.extras]} />
    </div>
  );
}

export function RuleRows({ list }: { list: Place }) {
  return (
    <>
      {list.items.map((place) => (
        <Rule key={place.key} place={place} />
      ))}
    </>
  );
}

export function RuleAdder({ list }: { list: Place }) {
  const family = useBench().words.rules[list.shape.each?.struct ?? ""];
  if (!family) return null;
  const choices = Object.entries(family.forms).map(([id, { label, group }]) => ({ id, label, group }));
  return <Adder label={family.label} choices={choices} add={(kind) => list.push(family.forms[kind]?.start)} />;
}

function Option({ place, number }: { place: Place; number: number }) {
  return (
    <div class="choice stack tight" data-row={place.id}>
      <div class="line whole">
        <Text slot={place.at("text")} label={`Option ${number}`} />
        <ItemTools place={place} noun="option" />
      </div>
      <Remarks place={place} except={place.fields.map(({ key }) => key).filter((key) => key !== "text")} />
      <RuleRows list={place.at("do")} />
      <div>
        <RuleAdder list={place.at("do")} />
      </div>
      <Panels place={place} inner />
    </div>
  );
}

/** What one tier does. */
function Outcome({ place, removable }: { place: Place; removable: boolean }) {
  const bench = useBench();
  const heading = place.shape.label ?? "";
  const [options, borrowed, effects] = [place.at("options"), place.at("options_of"), place.at("do")];
  const lenders = bench
    .choices(borrowed.shape)
    .filter(({ id }) => id !== place.key && place.key !== "result" && place.parent?.at(id).at("options").filled);
  const picking = place.fields.some(({ key, filled }) => filled && key !== "text" && key !== "do");

  function addOption() {
    const option = options.at(bench.newKey());
    option.set({ text: "" });
    return option;
  }

  function borrow(tier: string) {
    borrowed.set(tier);
    return borrowed;
  }

  return (
    <div class={`result stack tight ${place.key}`} role="group" aria-label={heading} data-row={place.id}>
      <div class="line whole">
        <h3>{heading}</h3>
        <Text slot={place.at("text")} label={`${heading}: what happens`} />
        {removable && <Tool label={`Remove the ${heading} result`} act={() => place.remove()} />}
      </div>
      <Remarks place={place} except={["do", "options"]} />
      <RuleRows list={effects} />
      {picking && (
        <>
          <div>
            <RuleAdder list={effects} />
          </div>
          <p class="sentence">
            <Select slot={place.at("chooser")} />
            <Select slot={place.at("pick")} />
            <span>from</span>
            {borrowed.filled && <Select slot={borrowed} choices={lenders} />}
            {(options.filled || !borrowed.filled) && <span>{borrowed.filled && "and "}these:</span>}
          </p>
        </>
      )}
      {options.items.map((option, at) => (
        <Option key={option.key} place={option} number={at + 1} />
      ))}
      <div class="row tight">
        {!picking && <RuleAdder list={effects} />}
        <AddButton label="Option" act={addOption} />
        {!borrowed.filled && lenders.length > 0 && <Adder label="Share a list" choices={lenders} add={borrow} />}
      </div>
      {picking && <Panels place={place} inner />}
    </div>
  );
}

/** Some results of a move or a standing rule. Those in `always` cannot be left out. */
export function Results({ places, always = [] }: { places: Place[]; always?: (string | number)[] }) {
  const shown = (place: Place) => place.filled || always.includes(place.key);
  const add = (place: Place) => () => {
    place.set({});
    return place.at("text");
  };
  const labelOf = ({ key, shape }: Place) => (key === "result" ? "Result" : `${shape.label} result`);
  return (
    <>
      {places.filter(shown).map((place) => (
        <Outcome key={place.key} place={place} removable={!always.includes(place.key)} />
      ))}
      <div class="row tight">
        {places.map((place) => !shown(place) && <AddButton key={place.key} label={labelOf(place)} act={add(place)} />)}
      </div>
    </>
  );
}
