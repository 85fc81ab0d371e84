// Each kind of answer to a prompt.
import type { Field, Offer } from "../generated/engine";
import { Menu } from "../kit/forms/fields";
import { OfferForm, SubmitButton } from "../kit/forms/OfferForm";
import { isOpen, OfferButton, OfferOpener } from "../kit/forms/offers";
import { fieldOf, useField } from "../kit/forms/state";
import { Icon } from "../kit/Icon";
import { dotted } from "../kit/words";

interface AnswerProps {
  offer: Offer;
  actFor: string | null;
  /** The Mythic Moments that could be called for in place of it. */
  mythic: Offer[];
}

function Amounts({ offer, actFor }: AnswerProps) {
  const stipulation = fieldOf(offer, "stipulation");
  const amounts = (fieldOf(offer, "spend")?.choices ?? []).filter(({ why_not }) => why_not == null);
  const buttons = amounts.map(({ id, label, hint = "" }, at) => {
    const button = { label, args: { spend: Number(id) }, class: `big block ${at ? "spend" : "primary"} ${hint}` };
    return stipulation ? (
      <SubmitButton key={id} {...button} />
    ) : (
      <OfferButton key={id} {...button} offer={offer} actFor={actFor} />
    );
  });
  if (!stipulation) return <>{buttons}</>;
  return (
    <OfferForm offer={offer} only={[]} actFor={actFor} class="stack tight">
      <div class="row">
        <Menu field={stipulation} blank="Which stipulation?" />
      </div>
      {buttons}
    </OfferForm>
  );
}

function Spend(props: AnswerProps) {
  const { offer, actFor, mythic } = props;
  const spend = fieldOf(offer, "spend");
  return (
    <>
      <Amounts {...props} />
      {mythic.filter(isOpen).map((each) => (
        <OfferButton key={each.id} offer={each} class="action mythic-call" icon="star" actFor={actFor} />
      ))}
      <div class="row between nowrap">
        <p class="hint">
          {offer.hint && (
            <span class="toned gold">
              {offer.action === "accept" && <Icon name="mic" />} {offer.hint}
            </span>
          )}{" "}
          <span>{spend?.choices?.find(({ why_not }) => why_not)?.why_not}</span>
        </p>
        {Boolean(spend?.high) && (
          <OfferOpener offer={offer} label="Other amount" class="small ghost other" actFor={actFor} />
        )}
      </div>
    </>
  );
}

function Faces({ field }: { field: Field }) {
  // A die that nobody has chosen is sent as missing, and not as its lowest face.
  const [value, set] = useField<number | null>({ ...field, required: false });
  return (
    <div class="faces" role="radiogroup" aria-label={field.label} data-field={field.name}>
      {[1, 2, 3, 4, 5, 6].map((face) => (
        <label key={face} class="option">
          <input type="radio" name={field.name} value={face} checked={face === value} onInput={() => set(face)} />
          <span>{face}</span>
        </label>
      ))}
    </div>
  );
}

function TypedDice({ offer, actFor }: AnswerProps) {
  return (
    <OfferForm offer={offer} only={[]} actFor={actFor} class="stack tight">
      <p class="eyebrow">{offer.hint}</p>
      {offer.fields?.map((field) => (
        <Faces key={field.name} field={field} />
      ))}
      <SubmitButton label={offer.label} />
    </OfferForm>
  );
}

function Pick({ offer, actFor }: AnswerProps) {
  const named = fieldOf(offer, "named");
  const asks = ({ name, choices }: Field) =>
    name === "named" ? choices?.[1] : name === "stipulation" || name === "opponent";
  const menus = isOpen(offer) ? (offer.fields ?? []).filter(asks) : [];
  if (!menus.length) {
    const chosen = named?.choices?.find(({ id }) => id === named.default)?.label;
    return <OfferButton offer={offer} class="action option-text" note={dotted(chosen, offer.hint)} actFor={actFor} />;
  }
  const blank = (field: Field) =>
    field === named ? undefined : field.default ? "" : field.name === "opponent" ? "Who?" : "Which?";
  return (
    <OfferForm offer={offer} only={[]} actFor={actFor} class="naming">
      <SubmitButton label={offer.label} class="action option-text" note={offer.hint} />
      {menus.map((field) => (
        <Menu key={field.name} field={field} blank={blank(field)} hints={field === named} />
      ))}
    </OfferForm>
  );
}

export function Answer(props: AnswerProps) {
  const { offer, actFor } = props;
  if (offer.action === "accept" || offer.action === "bid") return <Spend {...props} />;
  if (offer.action === "dice" && offer.fields) return <TypedDice {...props} />;
  if (offer.action === "pick") return <Pick {...props} />;
  if (offer.action === "put_over") return <OfferButton offer={offer} class="action" icon="mic" actFor={actFor} />;
  if (offer.fields) return <OfferForm offer={offer} actFor={actFor} />;
  return <OfferButton offer={offer} class={offer.item === "agree" ? "action primary" : "action"} actFor={actFor} />;
}
