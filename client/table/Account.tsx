// One optional line of what happened in a segment that is over, for the recap.
import { useState } from "preact/hooks";
import type { Offer } from "../generated/engine";
import { TextBox } from "../kit/forms/fields";
import { OfferForm, SubmitButton } from "../kit/forms/OfferForm";
import { fieldOf } from "../kit/forms/state";
import { useParamWhile } from "../kit/live/screen";

/** `offers` are latest first, and the earlier ones come once it is open. It then keeps to its segment. */
export function Account({ offers }: { offers: Offer[] }) {
  const [chosen, choose] = useState<string>();
  useParamWhile("_accounts", chosen !== undefined);
  const offer = offers.find(({ id }) => id === chosen) ?? offers[0];
  const line = fieldOf(offer, "line");
  if (!offer || !line) return null;
  return (
    <details
      id="account"
      class="card account"
      open={offer.id === chosen}
      onToggle={({ currentTarget }) => choose(currentTarget.open ? offer.id : undefined)}
    >
      <summary>
        <span class="grow">
          {line.default ? "In the recap" : "What happened?"}
          <small class="muted clip">{line.default ? String(line.default) : `${offer.hint} · optional`}</small>
        </span>
      </summary>
      <div class="stack tight">
        {offers.length > 1 && (
          <select aria-label="Segment" value={offer.id} onChange={({ currentTarget }) => choose(currentTarget.value)}>
            {offers.map(({ id, hint }) => (
              <option key={id} value={id}>
                {hint}
              </option>
            ))}
          </select>
        )}
        <OfferForm
          offer={offer}
          only={[]}
          class="row tight"
          done="Saved for the recap."
          onDone={() => choose(undefined)}
        >
          <div class="grow" data-field="line">
            <TextBox field={line} placeholder="One line, to lead the recap" />
          </div>
          <SubmitButton class="" label={offer.label} />
        </OfferForm>
      </div>
    </details>
  );
}
