// Any offer, as a form.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Command, Offer } from "../../generated/engine";
import { useAttempt } from "../attempt";
import { classes } from "../browser";
import { type ButtonProps, Face, type FaceProps } from "../buttons";
import { Complaint, useDialog } from "../Dialog";
import { send } from "../live/screen";
import { type Args, Refusal } from "../requests";
import { type ChoiceStyle, type Detail, FieldInput } from "./fields";
import { defaultOf, type Edits, Form, fieldOf, useForm } from "./state";

/** What was entered in forms that have gone away for a while, or were closed after a refusal. */
const drafts = new Map<string, Edits>();

const isText = (offer: Offer, name: string) => ["text", "long_text"].includes(fieldOf(offer, name)?.kind ?? "");

export interface OfferFormProps {
  offer: Offer;
  /** The fields to draw, in order. Leave it out for all. Children may draw more with `FieldInput` or `useField`. */
  only?: string[];
  skip?: string[];
  /** Sent as they are, and not drawn. */
  args?: Args;
  /** Filled in, as if they had been typed. */
  initial?: Args;
  styles?: Record<string, ChoiceStyle>;
  /** By field: what to show beneath a choice while it is chosen. */
  details?: Record<string, Detail>;
  /** Of the submit button. Children take that button's place. */
  label?: string;
  actFor?: string | null;
  /** Tells apart the drafts of two forms for one offer, or with `""`, shares one among an action's items. */
  draft?: string;
  /** It is sent whenever a field changes. */
  autosubmit?: boolean;
  done?: string;
  stay?: boolean;
  onDone?(): void;
  id?: string;
  class?: string;
  children?: ComponentChildren;
}

export function OfferForm(props: OfferFormProps) {
  const { offer, actFor, draft = offer.item } = props;
  // The offer's id is left out, so that a half-typed line outlasts someone else's move.
  const identity = JSON.stringify([offer.action, draft, offer.by, actFor, Boolean(useDialog())]);
  return <FormBody key={identity} identity={identity} {...props} />;
}

function FormBody(props: OfferFormProps & { identity: string }) {
  const { offer, only, skip = [], args = {}, styles = {}, label = offer.label, autosubmit, children } = props;
  const element = useRef<HTMLFormElement>(null);
  const [reason, complain] = useState("");
  const [edits, setEdits] = useDraft(props, reason);
  const [drawn] = useState(() => new Map<string, () => unknown>());
  const attempt = useAttempt(complain);
  const changedSinceSent = useRef(false);

  function set(name: string, value: unknown) {
    const field = fieldOf(offer, name);
    setEdits((now) => ({ ...now, [name]: { value, shown: now[name] ? now[name].shown : field && defaultOf(field) } }));
  }

  async function deliver(chosen: Args) {
    try {
      await send(commandOf(offer, drawn, edits, { ...args, ...chosen }, props.actFor));
    } catch (problem) {
      // They have now been told of the other change, so saving again uses theirs.
      if (problem instanceof Refusal) setEdits((now) => asIfShown(now, problem.present));
      throw problem;
    }
    drafts.delete(props.identity);
    setEdits((now) => Object.fromEntries(Object.entries(now).filter(([name, edit]) => edit !== edits[name])));
    props.onDone?.();
  }

  async function submit(chosen: Args = {}) {
    const form = element.current;
    if (!form) return;
    changedSinceSent.current = Boolean(autosubmit) && form.hasAttribute("aria-busy");
    const manner = { warning: offer.warning, title: offer.label, done: props.done, stay: props.stay ?? autosubmit };
    if ((await attempt(form, () => deliver(chosen), manner)) && changedSinceSent.current) submitSoon();
  }

  // After the next drawing, so that it sends what has just been entered.
  const latestSubmit = useRef(submit);
  latestSubmit.current = submit;
  const submitSoon = () => void setTimeout(() => latestSubmit.current());

  const fields = only ? only.flatMap((name) => fieldOf(offer, name) ?? []) : (offer.fields ?? []);
  const closed = offer.why_not != null;
  return (
    <form
      ref={element}
      id={props.id}
      class={props.class ?? "stack"}
      data-offer={offer.id}
      data-action={offer.action}
      data-item={offer.item ?? ""}
      data-typed={Object.keys(edits).some((name) => isText(offer, name)) || undefined}
      noValidate
      onChange={autosubmit ? submitSoon : undefined}
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <Form.Provider value={{ offer, edits, drawn, set, submit }}>
        {fields
          .filter(({ name }) => !skip.includes(name) && !(name in args))
          .map((field) => (
            <FieldInput
              key={field.name}
              field={field}
              style={styles[field.name]}
              detail={props.details?.[field.name]}
            />
          ))}
        <Complaint reason={reason} />
        {closed && <SubmitButton label={label} note={offer.why_not} disabled />}
        {!closed &&
          (children ?? (!autosubmit && <SubmitButton label={label} bonus={offer.fields ? null : offer.bonus} />))}
      </Form.Provider>
    </form>
  );
}

/** The form's edits. Typed text outlasts a form on the page, and all that was entered outlasts a refused dialog. */
function useDraft({ offer, identity, initial = {} }: OfferFormProps & { identity: string }, reason: string) {
  const inDialog = useDialog() !== null;
  const [edits, setEdits] = useState<Edits>(() => {
    const given = (offer.fields ?? []).filter(({ name }) => name in initial);
    const filled = given.map((field) => [field.name, { value: initial[field.name], shown: defaultOf(field) }]);
    return { ...Object.fromEntries(filled), ...drafts.get(identity) };
  });
  useLayoutEffect(() => {
    const kept = Object.entries(edits).filter(([name]) => (inDialog ? reason : isText(offer, name)));
    if (kept.length) drafts.set(identity, Object.fromEntries(kept));
    else drafts.delete(identity);
  });
  return [edits, setEdits] as const;
}

function commandOf(
  offer: Offer,
  drawn: Map<string, () => unknown>,
  edits: Edits,
  args: Args,
  actFor?: string | null,
): Command {
  const entered = Object.fromEntries([...drawn].map(([name, read]) => [name, read()]));
  const command = { offer: offer.id, args: { ...entered, ...args }, act_for: actFor ?? null };
  if (!offer.edits) return command;
  const shown = (offer.fields ?? [])
    .filter(({ name }) => drawn.has(name))
    .map((field) => [field.name, field.name in edits ? edits[field.name]?.shown : defaultOf(field)]);
  return { ...command, shown: Object.fromEntries(shown) };
}

function asIfShown(edits: Edits, present: Args): Edits {
  const seen = Object.entries(edits).map(([name, edit]) => [
    name,
    name in present ? { ...edit, shown: present[name] } : edit,
  ]);
  return Object.fromEntries(seen);
}

type SubmitProps = ButtonProps & FaceProps & { args?: Args };

/** Inside an `OfferForm`. One with `args` sends them too, and is never pressed by Enter in a text box. */
export function SubmitButton({
  args,
  class: look = "primary",
  label,
  note,
  bonus,
  icon,
  children,
  ...rest
}: SubmitProps) {
  const { submit } = useForm();
  return (
    <button
      {...rest}
      type={args ? "button" : "submit"}
      class={classes("btn", look)}
      data-args={args && JSON.stringify(args)}
      onClick={args && (() => submit(args))}
    >
      {children ?? <Face label={label} note={note} bonus={bonus} icon={icon} />}
    </button>
  );
}
