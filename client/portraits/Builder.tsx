// Building a drawn portrait. A look is handled as its code, which has one letter for each trait.
import { useState } from "preact/hooks";
import type { Trait, Wardrobe } from "../generated/portraits";
import type { Person } from "../generated/table";
import { classes, roomUrl } from "../kit/browser";
import { Face, FetchButton, TaskButton } from "../kit/buttons";
import { Dialog } from "../kit/Dialog";
import { send } from "../kit/live/screen";
import { getJson } from "../kit/requests";
import "./builder.css";

const faceUrl = (code: string) => `/faces/${code}.svg`;
const wardrobeUrl = (person: Person) => roomUrl(`data/wardrobe/${encodeURIComponent(person.id)}`);
const chosen = (code: string, trait: Trait) => trait.options.find((each) => each.letter === code[trait.place]);
const changed = (code: string, { place }: Trait, letter: string) =>
  code.slice(0, place) + letter + code.slice(place + 1);

export function BuildButton({ person, class: look = "btn" }: { person: Person; class?: string }) {
  return (
    <FetchButton<Wardrobe>
      class={look}
      url={wardrobeUrl(person)}
      show={(wardrobe) => <Builder person={person} wardrobe={wardrobe} />}
    >
      <Face label="Change the look" icon="person" />
    </FetchButton>
  );
}

function Builder({ person, wardrobe }: { person: Person; wardrobe: Wardrobe }) {
  const pages = Object.keys(wardrobe.pages);
  const traits = Object.values(wardrobe.pages).flat();
  const [page, setPage] = useState(pages[0] ?? "");
  const [trail, setTrail] = useState([wardrobe.code]);
  const [shuffles, setShuffles] = useState(wardrobe.shuffles);
  const code = trail[0] ?? wardrobe.code;
  const wear = (next: string) => setTrail((before) => [next, ...before]);
  const mask = traits.find((each) => each.name === "mask");
  const unmasked = mask ? changed(code, mask, mask.options[0]?.letter ?? "") : code;

  async function shuffle() {
    const [next, ...rest] = shuffles.length ? shuffles : (await getJson<Wardrobe>(wardrobeUrl(person))).shuffles;
    setShuffles(rest);
    if (next) wear(next);
  }

  async function save() {
    // Only what was changed here, so that a change from another screen is kept.
    const edited = traits.filter(({ place }) => code[place] !== wardrobe.code[place]);
    const values = Object.fromEntries(edited.map((trait) => [trait.name, chosen(code, trait)?.id]));
    await send({ offer: wardrobe.offer, args: { traits: values } });
  }

  return (
    <Dialog title={`${person.name}'s look`} id="builder" class="builder">
      <div class="builder-mirror">
        <img src={faceUrl(code)} alt={`${person.name}, as chosen`} width={208} height={208} />
        <div class="builder-actions">
          <TaskButton task={shuffle} stay>
            <Face label="Shuffle" icon="dice" />
          </TaskButton>
          <button type="button" class="btn" disabled={trail.length < 2} onClick={() => setTrail(trail.slice(1))}>
            <Face label="Step back" icon="undo" />
          </button>
          <TaskButton class="btn primary" task={save} done="Look saved.">
            <Face label="Save" icon="check" />
          </TaskButton>
        </div>
        <div class="builder-pages">
          {pages.map((each) => (
            <button key={each} type="button" aria-pressed={each === page} onClick={() => setPage(each)}>
              {each}
            </button>
          ))}
        </div>
      </div>
      <div key={page} class="builder-traits stack">
        {person.portrait && (
          <p class="hint">The uploaded picture stays on show until it is removed. The ring colours count either way.</p>
        )}
        {wardrobe.pages[page]?.map((trait) => (
          <Options
            key={trait.name}
            trait={trait}
            code={code}
            model={trait.under_a_mask ? unmasked : code}
            wear={wear}
          />
        ))}
      </div>
    </Dialog>
  );
}

interface OptionsProps {
  trait: Trait;
  code: string;
  /** The look on which each option is shown. */
  model: string;
  wear(code: string): void;
}

function Options({ trait, code, model, wear }: OptionsProps) {
  return (
    <fieldset class={classes("builder-options", `of-${trait.name}`)}>
      <legend class="label">
        {trait.label}: <b>{chosen(code, trait)?.label}</b>
        {model !== code && " (under the mask)"}
      </legend>
      {trait.options.map(({ id, label, letter, swatch }) => (
        <label key={id} class={swatch ? "swatch" : "sample"} title={label}>
          <input
            type="radio"
            name={trait.name}
            value={id}
            aria-label={label}
            checked={code[trait.place] === letter}
            onChange={() => wear(changed(code, trait, letter))}
          />
          <span>
            {swatch ? (
              <svg viewBox="0 0 1 1" aria-hidden="true">
                <rect width="1" height="1" fill={swatch} />
              </svg>
            ) : (
              <img src={faceUrl(changed(model, trait, letter))} alt="" loading="lazy" />
            )}
          </span>
        </label>
      ))}
    </fieldset>
  );
}
