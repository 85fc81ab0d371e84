// What someone has entered in an offer's form. A field that they have not touched follows the server.
import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { Field, Offer } from "../../generated/engine";
import type { Args } from "../requests";

/** `shown` is the field's default when they began to change it, by which the server notices a clash. */
export type Edits = Record<string, { value: unknown; shown: unknown }>;

export interface Values {
  choice: string | null;
  choices: string[];
  number: number | null;
  flag: boolean;
  text: string;
  long_text: string;
  date: string;
  texts: string[];
  sides: string[][];
  data: unknown;
}

const EMPTY: Values = {
  choice: null,
  choices: [],
  number: null,
  flag: false,
  text: "",
  long_text: "",
  date: "",
  texts: [],
  sides: [],
  data: null,
};

export interface FormState {
  offer: Offer;
  edits: Edits;
  /** The fields that are drawn, and how to read each. Only they are sent. */
  drawn: Map<string, () => unknown>;
  set(name: string, value: unknown): void;
  submit(args?: Args): void;
}

export const Form = createContext<FormState | null>(null);

export function useForm(): FormState {
  const form = useContext(Form);
  if (!form) throw new Error("This belongs inside an OfferForm.");
  return form;
}

export const fieldOf = (offer: Pick<Offer, "fields"> | null | undefined, name: string) =>
  offer?.fields?.find((field) => field.name === name);

export const defaultOf = (field: Field): unknown =>
  field.default ?? (field.kind === "number" && field.required ? (field.low ?? 0) : EMPTY[field.kind]);

/** What a field holds now. A choice that has since left the list gives way to the default. */
export function currentValue(field: Field, edits: Edits): unknown {
  const edit = edits[field.name];
  const gone = field.kind === "choice" && edit?.value && !field.choices?.some(({ id }) => id === edit.value);
  return edit && !gone ? edit.value : defaultOf(field);
}

/** A field's value and its setter, for whatever draws it. `read` turns the value into what is sent. */
export function useField<T>(field: Field, read: (value: T) => unknown = (value) => value): [T, (value: T) => void] {
  const { edits, drawn, set } = useForm();
  const value = currentValue(field, edits) as T;
  const reader = useRef(() => read(value));
  reader.current = () => read(value);
  useLayoutEffect(() => {
    const relay = () => reader.current();
    drawn.set(field.name, relay);
    return () => void (drawn.get(field.name) === relay && drawn.delete(field.name));
  }, [drawn, field.name]);
  return [value, (value) => set(field.name, value)];
}
