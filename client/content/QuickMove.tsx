// A Custom Move made up in the middle of a show. It needs a live screen.
import type { Offer } from "../generated/engine";
import { Dialog } from "../kit/Dialog";
import { FieldInput } from "../kit/forms/fields";
import { OfferForm, SubmitButton } from "../kit/forms/OfferForm";
import { FormButton } from "../kit/forms/offers";
import { fieldOf } from "../kit/forms/state";
import { Icon } from "../kit/Icon";

function Result({ offer, tier }: { offer: Offer; tier: string }) {
  const words = fieldOf(offer, tier);
  const numbers = offer.fields?.filter(({ name }) => name.startsWith(`${tier}_`));
  return (
    <div>
      <FieldInput field={words} />
      <details>
        <summary class="muted">
          Add numbers<span class="sr-only"> {words?.label.toLowerCase()}</span>
        </summary>
        <div class="row">
          {numbers?.map((field) => (
            <FieldInput key={field.name} field={field} />
          ))}
        </div>
      </details>
    </div>
  );
}

function QuickMove({ offer }: { offer: Offer }) {
  return (
    <Dialog title={offer.label}>
      <OfferForm
        offer={offer}
        only={["name", "when", "roll"]}
        styles={{ roll: "chips" }}
        done="The move is ready to use."
      >
        {["full", "partial", "botch"].map((tier) => (
          <Result key={tier} offer={offer} tier={tier} />
        ))}
        <FieldInput field={fieldOf(offer, "who")} style="chips" />
        <SubmitButton label="Add the move" />
        <p class="hint">For options, costs and limits, edit it afterwards under Content.</p>
      </OfferForm>
    </Dialog>
  );
}

export function QuickMoveButton({ class: look = "btn small" }: { class?: string }) {
  return (
    <FormButton action="add_custom_move" class={look} show={(offer) => <QuickMove offer={offer} />}>
      <Icon name="edit" />
      Custom Move
    </FormButton>
  );
}
