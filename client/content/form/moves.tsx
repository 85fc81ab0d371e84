// The parts of a move that depend on one another, and the lists of moves that other entries hold.
import { TaskButton } from "../../kit/buttons";
import { Icon } from "../../kit/Icon";
import { AddButton, Adder, Remarks, Ticks, Tool } from "./controls";
import type { Place, Slot } from "./place";
import { Results } from "./rules";
import { useBench, type Workbench } from "./workbench";

const OTHER_TIERS = ["partial", "botch", "mythic"];

/** A roll has tiers and no roll has one result. What is put aside comes back if the roll does. */
function setRoll(bench: Workbench, move: Place, bases: string[]): void {
  const rolled = move.at("roll").filled;
  if (rolled && !bases.length) {
    const spare = Object.fromEntries(OTHER_TIERS.map((tier) => [tier, move.at(tier).value]));
    bench.change((work) => Object.assign(work.spare, { [move.id]: spare }));
    move.at("result").set(move.at("full").value ?? {});
    for (const tier of ["full", ...OTHER_TIERS]) move.at(tier).set(null);
  } else if (!rolled && bases.length) {
    const spare = bench.work.value.spare[move.id];
    move.at("full").set(move.at("result").value ?? {});
    move.at("result").set(null);
    for (const tier of OTHER_TIERS) move.at(tier).set(spare?.[tier] ?? (tier === "partial" ? {} : null));
  }
  move.at("roll").set(bases);
  if (bases.length < 2) move.at("take").set(null);
}

export function RollTicks({ move }: { move: Place }) {
  const bench = useBench();
  const { id, shape, value } = move.at("roll");
  const slot: Slot = { id, shape, value, set: (bases: string[]) => setRoll(bench, move, bases) };
  return <Ticks slot={slot} choices={bench.choices(shape.each ?? shape)} />;
}

export function MoveResults({ move }: { move: Place }) {
  const rolled = move.at("roll").filled;
  const optional = move.at(rolled ? "botch" : "result");
  return (
    <div class="stack">
      {rolled ? (
        <Results places={["full", ...OTHER_TIERS].map((tier) => move.at(tier))} always={["full", "partial"]} />
      ) : (
        <Results places={[optional]} />
      )}
      {!optional.filled && <span class="hint">{optional.shape.hint}</span>}
    </div>
  );
}

/** The wrestlers who learn a move when it is saved. */
export function Learners({ move }: { move: Place }) {
  const bench = useBench();
  const choices = Object.entries(bench.surroundings.learners ?? {}).map(([id, label]) => ({ id, label }));
  if (!choices.length || !bench.canGive(move)) return null;
  const set = (give: string[]) => bench.change((work) => Object.assign(work, { give }));
  return (
    <fieldset class="stack tight">
      <legend>Give it to</legend>
      <Ticks slot={{ id: "give", shape: { kind: "list" }, value: bench.work.value.give, set }} choices={choices} />
    </fieldset>
  );
}

function Listed({ place, removable }: { place: Place; removable: boolean }) {
  const bench = useBench();
  const [name, own] = [bench.moveName(place.text), bench.editsInPlace(place.text)];
  return (
    <div>
      <div class="line whole listed" data-path={place.id} tabIndex={-1}>
        <b class="grow">{name}</b>
        {place.path[0] !== "moves" && (
          <TaskButton
            class="btn small ghost"
            aria-label={`${own ? "Edit" : "Edit a copy of"} ${name}`}
            task={() => bench.openMove(place)}
          >
            <Icon name="edit" />
            {own ? "Edit" : "Edit a copy"}
          </TaskButton>
        )}
        {removable && <Tool label={`Remove ${name}`} act={() => place.remove()} />}
      </div>
      <Remarks place={place} />
    </div>
  );
}

/** A field that names one move, or a list of them. */
export function NamedMoves({ place }: { place: Place }) {
  const bench = useBench();
  const { each, adds, start } = place.shape;
  const named = each ? place.items : place.text ? [place] : [];
  const name = (key: string) => (each ? place.push(key) : place.set(key));
  const taken = named.map(({ text }) => text);
  const choices = bench.choices(each ?? place.shape).filter(({ id }) => !taken.includes(id));
  return (
    <>
      {named.map((item) => (
        <Listed key={item.key} place={item} removable={!item.shape.default} />
      ))}
      <div class="row tight">
        {adds && <AddButton label={adds} act={() => bench.write("moves", start, name)} />}
        <Adder label="Existing move" choices={choices} add={name} />
      </div>
    </>
  );
}
