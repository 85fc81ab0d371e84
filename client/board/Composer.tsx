// Writing a post, a reply or an edit.
import { useEffect } from "preact/hooks";
import type { Field, Offer } from "../generated/engine";
import { classes, recall, remember, roomCode } from "../kit/browser";
import { FieldInput } from "../kit/forms/fields";
import { OfferForm, SubmitButton } from "../kit/forms/OfferForm";
import { fieldOf, useField } from "../kit/forms/state";

const count = (number: number) => number.toLocaleString("en");

function Words({ field, placeholder, keep }: { field: Field; placeholder: string; keep?: string }) {
  const [text, set] = useField<string>(field);
  // A phone that sleeps may reload the page, and a long promo must outlast that.
  useEffect(() => void (keep && remember(keep, text)), [keep, text]);
  const length = [...text.trim()].length;
  const most = field.high ?? 0;
  return (
    <div class="field">
      <textarea
        name={field.name}
        rows={Math.min(14, Math.max(3, text.split("\n").length + Math.floor(length / 45)))}
        value={text}
        aria-label={field.label}
        placeholder={placeholder}
        onInput={(event) => set(event.currentTarget.value)}
      />
      <span class={classes("hint post-count", length > most && "over")}>
        {length > most
          ? `${count(length - most)} too many: the most is ${count(most)}`
          : `${count(length)} of ${count(most)} characters`}
      </span>
    </div>
  );
}

interface ComposerProps {
  offer: Offer;
  /** Whose draft it is, since a browser can hold two seats. An edit keeps none. */
  writer?: string;
  replyTo?: number;
  initial?: Record<string, unknown>;
  placeholder?: string;
  label: string;
  onDone?(): void;
}

export function Composer({ offer, writer, replyTo, initial, placeholder = "", label, onDone }: ComposerProps) {
  const keep = writer && `post:${roomCode}:${writer}:${replyTo ?? 0}`;
  const saved = keep && recall(keep);
  const [text, who, aim, mark] = ["text", "who", "aimed_at", "out_of_character"].map((name) => fieldOf(offer, name));
  function done() {
    if (keep) remember(keep, "");
    onDone?.();
  }
  return (
    <OfferForm
      offer={offer}
      only={[]}
      draft={keep}
      args={replyTo ? { reply_to: replyTo } : {}}
      initial={saved ? { ...initial, text: saved } : initial}
      class="stack tight composer"
      onDone={done}
    >
      {text && <Words field={text} placeholder={placeholder} keep={keep} />}
      <div class="composer-choices">
        {[who, aim].map((field) => field && <FieldInput key={field.name} field={field} style="select" />)}
      </div>
      <div class="composer-foot">
        {mark && <FieldInput field={mark} />}
        <SubmitButton label={label} icon="mic" />
      </div>
    </OfferForm>
  );
}
