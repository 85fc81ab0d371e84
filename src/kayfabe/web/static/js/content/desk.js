// A draft being worked on: its form, and the moves that are written along with it.
import { all, make, toast } from "../dom.js";
import { box, button } from "./controls.js";
import { FORMS } from "./forms.js";
import { Place } from "./place.js";

const NEW = "new__";

export class Desk {
  /** `setup` comes from the page. `fetchEntry(section, key, copy)` gives a draft, and `changed` hears of each edit. */
  constructor(root, setup, draft, { fetchEntry, changed }) {
    Object.assign(this, { root, fetchEntry, changed, words: setup.vocabulary, own: setup.own, learners: setup.learners });
    this.draft = { give: [], opened: {}, spare: {}, serial: 1, open: null, ...draft };
    this.folds = new Map();
    this.content = new Place(this);
    this.original = JSON.stringify(setup.draft.content);
  }

  get onMain() {
    return !this.draft.open;
  }

  /** The draft as the server takes it, without anything that was written and then taken off its list. */
  get sent() {
    const { section, key, content, give, opened, id: draftId } = this.draft;
    const kept = { [section]: { [key]: content[section][key] } };
    for (let grew = true; grew; ) {
      grew = false;
      const named = JSON.stringify(Object.values(kept).map(Object.values));
      for (const [each, held] of Object.entries(content)) {
        for (const id of Object.keys(held).filter((id) => !Object.hasOwn(kept[each] ?? {}, id) && named.includes(`"${id}"`))) {
          (kept[each] ??= {})[id] = held[id];
          grew = true;
        }
      }
    }
    const givable = section === "moves" && ["custom", "gimmick"].includes(this.content.at(section, key, "kind").value);
    return { section, key, opened, id: draftId, content: kept, give: givable ? give.filter((who) => who in this.learners) : [] };
  }

  newKey() {
    return NEW + ++this.draft.serial;
  }

  /** Names by id, of the table's entries and the draft's. */
  names(section) {
    const written = Object.entries(this.draft.content[section] ?? {}).map(([key, entry]) => [key, entry.name || "Unnamed"]);
    return { ...this.words.names[section], ...Object.fromEntries(written) };
  }

  phrases() {
    const written = Object.entries(this.draft.content.methods ?? {}).map(([key, entry]) => [key, entry.phrase]);
    return { ...this.words.phrases, ...Object.fromEntries(written) };
  }

  movesByKind(fits = () => true) {
    const groups = Object.fromEntries(["In this draft", ...Object.values(this.words.move_kinds)].map((heading) => [heading, {}]));
    for (const [key, name] of Object.entries(this.names("moves"))) {
      const written = this.content.at("moves", key);
      const kind = written.stored ? written.at("kind").value : this.words.kinds[key];
      if (fits(kind, key)) groups[written.stored ? "In this draft" : this.words.move_kinds[kind]][key] = name;
    }
    return groups;
  }

  /** A move that is built in, or that came from elsewhere, is copied so that its other users notice nothing. */
  editsInPlace(section, key) {
    if (this.content.at(section, key).stored) return true;
    return !this.draft.key.startsWith(NEW) && this.own[section].includes(key) && this.original.includes(`"${key}"`);
  }

  /** Starts a new entry beside the main one. `list(key)` makes the main one name it. */
  write(section, blank, list) {
    const key = this.newKey();
    this.content.at(section, key).set(structuredClone(blank));
    list(key);
    return this.open(section, key);
  }

  open(section, key) {
    this.draft.open = section === this.draft.section && key === this.draft.key ? null : [section, key];
    return this.content.at(section, key, "name");
  }

  openMove(place) {
    const key = place.value;
    if (this.content.at("moves", key).stored) return this.open("moves", key);
    const copy = !this.editsInPlace("moves", key);
    const arrive = (fetched) => {
      const id = copy ? this.newKey() : key;
      const data = JSON.stringify(fetched.content.moves[fetched.key]).replaceAll(`"${fetched.key}"`, `"${id}"`);
      this.content.at("moves", id).set(JSON.parse(data));
      if (!copy) (this.draft.opened.moves ??= {})[id] = JSON.parse(data);
      place.set(id);
      return this.open("moves", id);
    };
    this.fetchEntry("moves", key, copy).then((fetched) => this.reshape(() => arrive(fetched)), (refusal) => toast(refusal.message, "danger"));
  }

  typed() {
    this.changed();
  }

  /** Makes a change and redraws. The focus stays where it was, unless `change` returns a place for it. */
  reshape(change) {
    const before = this.draft.open;
    const active = document.activeElement?.dataset.path;
    const position = all("[data-path]", this.root).indexOf(document.activeElement);
    const next = change()?.id;
    this.draw();
    if (before !== this.draft.open) window.scrollTo(0, 0);
    const controls = all("[data-path]", this.root);
    const under = (id) => controls.find(({ dataset }) => dataset.path === id) ?? controls.find(({ dataset }) => dataset.path.startsWith(`${id}.`));
    ((next && under(next)) || under(active) || controls[position])?.focus({ preventScroll: !next });
    this.changed();
  }

  draw() {
    const { draft, words } = this;
    const [section, key] = draft.open ?? [draft.section, draft.key];
    const main = this.content.at(draft.section, draft.key);
    const mainName = main.value.name || `the ${words.sections[draft.section].one}`;
    const back = (label) => button(main, label, () => void this.open(draft.section, draft.key), { symbol: "left", kind: "" });
    const within = box("div", { class: "notice row between" }, make("span", {}, `This ${words.sections[section].one} is saved along with ${mainName}.`), back("Back"));
    const added = [...JSON.stringify(draft.content).matchAll(/"effect":"counter"[^}]*"what":"(\w+)/g)].map((found) => found[1]);
    const known = new Set([...words.counters, ...added]);
    for (const each of Object.values(draft.content.stipulations ?? {})) Object.keys(each.counters ?? {}).forEach((id) => known.add(id));
    const counters = box("datalist", { id: "counters" }, [...known].map((id) => make("option", { value: id.replaceAll("_", " ") })));
    const form = FORMS[section](this.content.at(section, key));
    this.root.replaceChildren(...box("div", {}, draft.open && within, form, draft.open && back(`Done: back to ${mainName}`), counters).children);
  }
}
