import type { Offer } from "../../generated/engine";
import { OfferButton, OfferOpener } from "../../kit/forms/offers";
import { fieldOf } from "../../kit/forms/state";

/** One of an NPW's moves, for Creative. It asks whom to aim at only if there is a choice. */
export function NpwMove({ offer, label, class: look = "small" }: { offer: Offer; label?: string; class?: string }) {
  const Control = fieldOf(offer, "target")?.choices?.[1] ? OfferOpener : OfferButton;
  return <Control offer={offer} label={label} class={look} />;
}
