// A draft being worked on: its entries, which of them is open, and what the server last said of it.
import { computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Preview, Shape, Vocabulary } from "../../generated/content";
import type { Draft } from "../../generated/rules";
import { apiUrl } from "../../kit/browser";
import type { Pickable } from "../../kit/forms/searching";
import { callApi, getJson, reasonOf } from "../../kit/requests";
import { clone, type Data, holds, type Path, Place, type Store } from "./place";

const NEW = "new__";
const PAUSE_MS = 250;

export type Section = Draft["section"];
export type Entry = [section: Section, key: string];

/** All that is kept in the browser until it is saved. */
export interface Work extends Draft {
  /** The entries that are saved for their own sake. Any other is saved only while one of these names it. */
  roots: Entry[];
  /** The entries that have been opened, each from the one before. */
  trail: Entry[];
  /** Results that were put aside when a move lost its roll. */
  spare: Record<string, Data>;
  serial: number;
}

export interface Remark {
  path: Path;
  message: string;
}

interface Surroundings {
  words: Vocabulary;
  /** The table's own moves that the draft began by listing. Any other is copied before it is edited. */
  ownMoves?: string[];
  /** The wrestlers who could be given the move. */
  learners?: Record<string, string>;
  doubts?(): Remark[];
  keep(work: Work): void;
}

export class Workbench implements Store {
  readonly words: Vocabulary;
  readonly work;
  readonly preview = signal<Preview | null>(null);
  readonly previewFailure = signal("");
  readonly refusal = signal("");
  readonly triedToSave = signal(false);
  /** Where the focus should go once the form is drawn. */
  readonly wanted = signal<Path | null>(null);
  private timer = 0;
  private asked = 0;

  constructor(
    draft: Draft & Partial<Work>,
    readonly surroundings: Surroundings,
  ) {
    this.words = surroundings.words;
    this.work = signal<Work>({ roots: [[draft.section, draft.key]], trail: [], spare: {}, serial: 1, ...draft });
  }

  get content() {
    return this.work.value.content;
  }

  /** The entry that was opened last, if any. */
  get opened(): Entry | undefined {
    return this.work.value.trail.slice(-1)[0];
  }

  entry([section, key]: Entry): Place {
    return new Place(this).at(section).at(key);
  }

  isRoot(section: unknown, key: unknown): boolean {
    return this.work.value.roots.some((root) => root[0] === section && root[1] === key);
  }

  nameOf(entry: Entry): string {
    return this.entry(entry).at("name").text || `the ${this.words.sections[entry[0]]?.one}`;
  }

  change(change: (work: Work) => void): void {
    const work = clone(this.work.peek());
    change(work);
    this.work.value = work;
    this.surroundings.keep(work);
    this.refusal.value = "";
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.examine(), PAUSE_MS);
  }

  edit(change: (content: Data) => void): void {
    this.change((work) => change(work.content));
  }

  /** An entry, and all that it names in the draft. */
  family(root: Entry): Entry[] {
    const found = new Map([[root.join("."), root]]);
    const sections = Object.keys(this.content) as Section[];
    for (const entry of found.values()) {
      for (const key of JSON.stringify(this.entry(entry).stored).match(/\b\w+(?="[,\]}])/g) ?? []) {
        for (const section of sections)
          if (holds(this.content[section], key)) found.set(`${section}.${key}`, [section, key]);
      }
    }
    return [...found.values()];
  }

  /** The draft as the server takes it, without anything that was written and then taken off its list. */
  readonly sent = computed<Draft>(() => {
    const { roots, section, key, give, opened, id, overwrite, pasted } = this.work.value;
    const main = roots[0] ?? [section, key];
    const content: Draft["content"] = {};
    for (const entry of roots.flatMap((root) => this.family(root))) {
      content[entry[0]] = { ...content[entry[0]], [entry[1]]: this.entry(entry).stored };
    }
    const given = this.canGive(this.entry(main)) ? give.filter((who) => holds(this.surroundings.learners, who)) : [];
    return { section: main[0], key: main[1], content, give: given, opened, id, overwrite, pasted };
  });

  canGive(move: Place): boolean {
    const [section, key] = move.path;
    return section === "moves" && this.isRoot(section, key) && this.words.givable.includes(move.at("kind").text);
  }

  /** Asks the server how the draft stands. */
  async examine(): Promise<Preview> {
    clearTimeout(this.timer);
    const mine = ++this.asked;
    const unknown = { problems: [], cards: {}, entries: {}, notes: {}, tests: {}, clash: "" };
    try {
      if (!this.work.value.roots.length) {
        this.preview.value = null;
        throw new Error("Everything is left out.");
      }
      const answer = await callApi<Preview>(apiUrl("content/preview"), { ...this.sent.value });
      if (mine !== this.asked) return answer;
      // A draft that is too broken to read keeps its last cards.
      const { cards, entries, notes } = answer.readable ? answer : (this.preview.value ?? answer);
      this.preview.value = { ...answer, cards, entries, notes };
      this.previewFailure.value = "";
      return answer;
    } catch (problem) {
      if (mine === this.asked) this.previewFailure.value = reasonOf(problem);
      return { ...unknown, readable: false };
    }
  }

  /** Nobody needs telling that a box is empty before they have had the chance to fill it. */
  get problems(): Remark[] {
    const early = ({ path }: Remark) => ["name", "text", "phrase"].includes(String(path[path.length - 1]));
    return (this.preview.value?.problems ?? []).filter((each) => this.triedToSave.value || !early(each));
  }

  newKey(): string {
    this.change((work) => void work.serial++);
    return NEW + this.work.value.serial;
  }

  /** What a field can name: its fixed choices, then the draft's entries, then the table's. */
  choices({ choices = {}, names = "", kinds = [] }: Shape): Pickable[] {
    const fixed = Object.entries(choices).map(([id, label]) => ({ id, label }));
    const [section, field] = names === "phrases" ? ["methods", "phrase"] : [names, "name"];
    const written = new Place(this).at(section).items;
    const drafted = written.map((entry) => ({ id: String(entry.key), label: entry.at(field).text || "Unnamed" }));
    const saved = (list: Record<string, string> = {}, group?: string) =>
      Object.entries(list).flatMap(([id, label]) => (holds(this.content[section], id) ? [] : { id, label, group }));
    if (names !== "moves") return [...fixed, ...drafted, ...saved(this.words.names[names])];
    const fits = (kind?: string) => !kinds.length || kinds.some((each) => each === kind);
    return [
      ...fixed,
      ...drafted
        .filter((_, at) => fits(written[at]?.at("kind").text))
        .map((each) => ({ ...each, group: "In this draft" })),
      ...this.words.moves.flatMap(({ kind, heading, names }) => (fits(kind) ? saved(names, heading) : [])),
    ];
  }

  moveName(key: string): string {
    const written = this.entry(["moves", key]);
    if (written.stored) return written.at("name").text || "Unnamed";
    return this.words.moves.find(({ names }) => holds(names, key))?.names[key] ?? key;
  }

  /** Starts a new entry and opens it. `list` makes the open one name it. */
  write(section: Section, start: unknown, list: (key: string) => void): void {
    const key = this.newKey();
    this.entry([section, key]).set(start);
    list(key);
    this.open([section, key]);
  }

  open(entry: Entry, focus: Path = [...entry, "name"]): void {
    const id = entry.join(".");
    this.change((work) => {
      const at = work.trail.findIndex((each) => each.join(".") === id);
      const isMain = !work.pasted && this.isRoot(...entry);
      work.trail = isMain ? [] : [...(at < 0 ? work.trail : work.trail.slice(0, at)), entry];
    });
    this.wanted.value = focus;
  }

  back(): void {
    this.change((work) => void work.trail.pop());
  }

  editsInPlace(key: string): boolean {
    return holds(this.content.moves, key) || Boolean(this.surroundings.ownMoves?.includes(key));
  }

  /** Opens the move that `place` names, or else a copy, so that its other users notice nothing. */
  async openMove(place: Place): Promise<void> {
    const key = place.text;
    if (holds(this.content.moves, key)) return this.open(["moves", key]);
    const copy = !this.editsInPlace(key);
    const fetched = await getJson<Draft>(apiUrl("content/draft", { section: "moves", key, copy: String(copy) }));
    if (place.text !== key) return;
    const id = copy ? this.newKey() : key;
    const data = JSON.parse(
      JSON.stringify(fetched.content.moves?.[fetched.key]).split(`"${fetched.key}"`).join(`"${id}"`),
    );
    this.entry(["moves", id]).set(data);
    if (!copy) this.change((work) => Object.assign(work.opened, { moves: { ...work.opened.moves, [id]: data } }));
    place.set(id);
    this.open(["moves", id]);
  }
}

export const Bench = createContext<Workbench | null>(null);

export function useBench(): Workbench {
  const bench = useContext(Bench);
  if (!bench) throw new Error("This belongs inside an editor.");
  return bench;
}
