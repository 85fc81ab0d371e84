// A place in a draft. It knows its default and limits from the pack format, and stores only what differs.
import type { Shape, Vocabulary } from "../../generated/content";

export type Path = (string | number)[];
export type Data = Record<string, unknown>;

export const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);
export const clone = <T>(data: T): T => JSON.parse(JSON.stringify(data));
/** Whether the data has this key of its own. A counter may be called "constructor". */
export const holds = (data: unknown, key: string | number) =>
  typeof data === "object" && data !== null && Object.getOwnPropertyDescriptor(data, key) !== undefined;
export const valueAt = (data: unknown, path: Path) =>
  path.reduce<unknown>((held, key) => (holds(held, key) ? (held as Data)[key] : undefined), data);
export const startsWith = (path: Path, start: Path) => start.every((step, at) => path[at] === step);

/** What a control shows and changes. */
export interface Slot {
  id: string;
  shape: Shape;
  value: unknown;
  set(value: unknown): void;
}

export interface Store {
  words: Vocabulary;
  content: Data;
  edit(change: (content: Data) => void): void;
}

export class Place implements Slot {
  constructor(
    private readonly store: Store,
    readonly path: Path = [],
    readonly shape: Shape = { kind: "struct", struct: "Pack" },
    readonly parent?: Place,
  ) {}

  get id(): string {
    return this.path.join(".");
  }

  get key(): string | number {
    return this.path[this.path.length - 1] ?? "";
  }

  private get fieldShapes(): Record<string, Shape> {
    return this.store.words.shapes[this.shape.struct ?? ""] ?? {};
  }

  /** A field or an item. An effect may give one of its fields a `shape` of its own. */
  at(key: string | number, shape = this.shape.each ?? this.fieldShapes[key]): Place {
    return new Place(this.store, [...this.path, key], shape ?? { kind: "text" }, this);
  }

  get fields(): Place[] {
    return Object.keys(this.fieldShapes).map((name) => this.at(name));
  }

  /** The places of a list's items, or of a table's entries. */
  get items(): Place[] {
    const held = this.value ?? [];
    return (Array.isArray(held) ? [...held.keys()] : Object.keys(held)).map((key) => this.at(key));
  }

  get stored(): unknown {
    return valueAt(this.store.content, this.path);
  }

  get value(): unknown {
    return this.stored ?? this.shape.default ?? null;
  }

  get text(): string {
    return String(this.value ?? "");
  }

  get list(): string[] {
    return (this.value ?? []) as string[];
  }

  get table(): Data {
    return (this.value ?? {}) as Data;
  }

  /** Whether it holds anything but its default. */
  get filled(): boolean {
    return this.stored !== undefined && !same(this.stored, this.shape.default);
  }

  /** Emptying it also empties the fields that mean nothing without it. */
  set(value: unknown): void {
    const empty = value === null || same(value, this.shape.default);
    if (same(empty ? undefined : value, this.stored)) return;
    const dependants = empty ? (this.parent?.fields.filter(({ shape }) => shape.after === this.key) ?? []) : [];
    const enter = (data: Data, key: string | number) => {
      if (!holds(data, key)) data[key] = {};
      return data[key] as Data;
    };
    this.store.edit((content) => {
      const holder = this.path.slice(0, -1).reduce(enter, content);
      if (!empty) holder[this.key] = clone(value);
      else for (const { key } of [this, ...dependants]) delete holder[key];
    });
  }

  /** Adds to a list, and gives the new item's place. */
  push(item: unknown): Place {
    this.set([...this.list, item]);
    return this.at(this.list.length - 1);
  }

  remove(): void {
    if (this.parent?.shape.each) this.rearrange((items, at) => items.splice(at, 1));
    else this.set(null);
  }

  /** Swaps an item of a list or a table with the one before it. */
  raise(): void {
    this.rearrange((items, at) => items.splice(at - 1, 0, ...items.splice(at, 1)));
  }

  /** Gives a table's entry another key, unless that is taken. */
  rename(key: string): void {
    if (!holds(this.parent?.value, key)) this.rearrange((items, at) => items.splice(at, 1, [key, this.stored]));
  }

  private rearrange(change: (items: [string, unknown][], at: number) => void): void {
    if (!this.parent) return;
    const items = Object.entries(this.parent.table);
    const at = items.findIndex(([key]) => key === String(this.key));
    change(items, at);
    this.parent.set(this.parent.shape.kind === "list" ? items.map(([, item]) => item) : Object.fromEntries(items));
  }
}
