// The small things that a player is asked for away from the ring, such as the Heat questions.
import type { Field, Offer } from "../generated/engine";
import { Attention } from "../kit/attention";
import { classes } from "../kit/browser";
import { ChoiceButtons } from "../kit/forms/ChoiceButtons";
import { OfferForm } from "../kit/forms/OfferForm";
import { findOffers, OfferButton } from "../kit/forms/offers";
import { fieldOf, useField } from "../kit/forms/state";

export const isWayBack = ({ action }: Offer) => action === "arrive" || action === "take_over";

function Question({ field }: { field: Field }) {
  const [text, set] = useField<string>(field);
  return (
    <div class="field" data-field={field.name}>
      <label class="field">
        <span class="label">{field.label}</span>
        <textarea
          name={field.name}
          rows={3}
          maxLength={field.high}
          value={text}
          onInput={(event) => set(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
      </label>
      {field.choices?.[1] && (
        <details id="other-questions">
          <summary>Other questions</summary>
          <div class="stack tight">
            {field.choices.map(({ id, label }) => (
              <button key={id} type="button" class="pick question" onClick={() => set(id)}>
                {label}
              </button>
            ))}
          </div>
        </details>
      )}
    </div>
  );
}

function HeatQuestion({ offer }: { offer: Offer }) {
  const [question, answerer] = [fieldOf(offer, "question"), fieldOf(offer, "answerer")];
  return (
    <div class="card urgent stack tight">
      <Attention id="heat-questions" title="Ask a question" />
      <h2>{offer.label}</h2>
      <p class="hint">{offer.hint}</p>
      <OfferForm offer={offer} only={[]}>
        {question && <Question field={question} />}
        <p class="label">{answerer?.label}?</p>
        {answerer && <ChoiceButtons field={answerer} />}
      </OfferForm>
    </div>
  );
}

function Errand({ offer }: { offer: Offer }) {
  if (offer.action === "ask_heat") return <HeatQuestion offer={offer} />;
  if (!offer.fields) return <OfferButton offer={offer} class={isWayBack(offer) ? "action primary" : "action"} />;
  return (
    <div class={classes("card stack tight", offer.urgent && "urgent")}>
      {offer.action !== "last_week" && <h2>{offer.label}</h2>}
      {offer.hint && <p class="hint">{offer.hint}</p>}
      <OfferForm offer={offer} done="Saved." />
    </div>
  );
}

export function Errands({ offers }: { offers: Offer[] }) {
  const answers = findOffers(offers, "take_back_answer");
  return (
    <>
      {offers
        .filter((offer) => !answers.includes(offer))
        .sort((one, other) => Number(isWayBack(other)) - Number(isWayBack(one)))
        .map((offer) => (
          <Errand key={`${offer.action} ${offer.item}`} offer={offer} />
        ))}
      {answers.length > 0 && (
        <details id="answers" class="card">
          <summary>A wrong answer?</summary>
          <div class="stack tight">
            {answers.map((offer) => (
              <OfferButton key={offer.id} offer={offer} class="action" icon="undo" />
            ))}
          </div>
        </details>
      )}
    </>
  );
}
