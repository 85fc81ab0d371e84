// A move's card, and its whole form if the seat can make it now.
import type { Offer } from "../../generated/engine";
import type { MoveDetails } from "../../generated/table";
import { roomUrl } from "../../kit/browser";
import { FetchButton, type TaskProps } from "../../kit/buttons";
import { Dialog } from "../../kit/Dialog";
import { ChoiceButtons } from "../../kit/forms/ChoiceButtons";
import { OfferForm, SubmitButton } from "../../kit/forms/OfferForm";
import { currentValue, fieldOf, useForm } from "../../kit/forms/state";
import { useShow } from "../../kit/live/screen";
import { Odds } from "../../kit/Odds";
import { MoveCard } from "../cards";
import { meaningsFor } from "./meanings";

/** Inside a move's form: what each stat adds with the chosen target and helper, where that is not in the offer. */
export function useBonuses(byTarget: MoveDetails["bonuses"]): Record<string, number> {
  const { offer, edits } = useForm();
  const [target, helper] = [fieldOf(offer, "target"), fieldOf(offer, "helper")];
  return {
    ...(target && byTarget[String(currentValue(target, edits) ?? "")]),
    ...(helper && byTarget[`helper:${currentValue(helper, edits)}`]),
  };
}

function RollIt({ offer, byTarget }: { offer: Offer; byTarget: MoveDetails["bonuses"] }) {
  const bonuses = useBonuses(byTarget);
  const { shows_odds } = useShow().promotion;
  const stat = fieldOf(offer, "stat");
  if (stat) return <ChoiceButtons field={stat} bonuses={bonuses} meanings={meaningsFor(offer.item)} odds />;
  const bonus = bonuses[""] ?? offer.bonus;
  return (
    <>
      {bonus != null && shows_odds && <Odds bonus={bonus} />}
      <SubmitButton class="primary big" label={bonus == null ? offer.label : "Roll it"} bonus={bonus} />
    </>
  );
}

function MoveDialog({ details, actFor }: { details: MoveDetails; actFor?: string | null }) {
  const { offer, card } = details;
  const target = fieldOf(offer, "target");
  const skip = target?.required && target.choices?.length === 1 ? ["stat", "target"] : ["stat"];
  return (
    <Dialog title={offer?.label ?? card.name}>
      <div class="stack">
        {offer?.why_not && <p class="notice">{offer.why_not}</p>}
        {card.when && <p>{card.when}</p>}
        {offer && offer.why_not == null && (
          <>
            <OfferForm offer={offer} skip={skip} actFor={actFor}>
              <RollIt offer={offer} byTarget={details.bonuses} />
            </OfferForm>
            <h3 class="section-title">What it does</h3>
          </>
        )}
        <MoveCard card={card} patches={details.patches} variants={details.variants} brief />
      </div>
    </Dialog>
  );
}

export function MoveOpener({ move, actFor, ...rest }: TaskProps & { move: string; actFor?: string | null }) {
  return (
    <FetchButton
      {...rest}
      url={roomUrl(`data/move/${encodeURIComponent(move)}`, { for: actFor })}
      show={(details: MoveDetails) => <MoveDialog details={details} actFor={actFor} />}
    />
  );
}
