// Planning angles for a segment on the card.
import type { Plotting } from "../generated/desk";
import { roomUrl } from "../kit/browser";
import { Face, FetchButton } from "../kit/buttons";
import { Dialog } from "../kit/Dialog";
import { OfferButton, OfferOpener } from "../kit/forms/offers";

const FORM = { label: "Plan it", done: "Planned, under the seal." };

function PlottingDialog({ angles, drop, kinds }: Plotting) {
  return (
    <Dialog title="Plan an angle" covered={angles.length > 0}>
      <div class="stack tight">
        <p class="muted">
          Only you know of it. Ringside jobs begin with the match. You spring the rest, once the segment has started.
        </p>
        {angles.map(({ id, text, notes }) => (
          <div key={id} class="notice gold row nowrap">
            <p class="grow">
              <b>{text}.</b> {notes}
            </p>
            <OfferButton offer={drop[id]} class="ghost square" icon="trash" stay={false} />
          </div>
        ))}
        {kinds.map((offer) => (
          <OfferOpener key={offer.id} offer={offer} class="action" form={FORM} stay={false} />
        ))}
      </div>
    </Dialog>
  );
}

export function PlanAngleButton({ plan }: { plan: number }) {
  return (
    <FetchButton
      class="btn ghost square"
      tooltip="Plan an angle"
      data-action="plan_angle"
      url={roomUrl(`data/angles/${plan}`)}
      show={(plotting: Plotting) => <PlottingDialog {...plotting} />}
    >
      <Face label="Plan an angle" icon="swap" square />
    </FetchButton>
  );
}
