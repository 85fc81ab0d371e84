// Tonight's card.

import { BookingButton } from "../desk/booking";
import type { RunningOrder, Slot } from "../generated/creative";
import type { Button } from "../generated/table";
import { roomUrl } from "../kit/browser";
import { Face } from "../kit/buttons";
import { OfferButton, OfferControl } from "../kit/forms/offers";
import { Empty } from "../kit/furniture";
import { Icon } from "../kit/Icon";
import { useShow } from "../kit/live/screen";
import { Secret } from "../kit/Secret";
import { counted, dotted } from "../kit/words";
import { BookItForMe } from "./controls";

const STATUSES = { aired: "Aired", live: "On screen", next: "Up next", to_come: "", skipped: "Skipped" };

function Sealed({ slot: { finishes, warnings, notes } }: { slot: Slot }) {
  if (!finishes.length && !notes.length && !warnings.length) return null;
  return (
    <Secret label={finishes.length ? "Hold for finish" : "Hold for notes"}>
      {finishes.map((finish, at) => (
        <p key={at}>
          <b>{finishes.length > 1 ? `Fall ${at + 1}: ${finish}` : finish}</b>
        </p>
      ))}
      {warnings.map((warning) => (
        <p key={warning} class="small toned gold">
          <Icon name="warning" /> {warning}
        </p>
      ))}
      {notes.map((note) => (
        <p key={note} class="small prewrap">
          {note}
        </p>
      ))}
    </Secret>
  );
}

function Plan({ slot, start }: { slot: Slot; start?: Button }) {
  const { id, status, terms, warnings } = slot;
  return (
    <li id={`slot-${id}`} class={`slot is-${status}`}>
      <p class="eyebrow">
        {slot.kind}
        {STATUSES[status] && " · "}
        <b>{STATUSES[status]}</b>
      </p>
      <p class="slot-billing">{slot.billing}</p>
      {terms.length > 0 && <p class="small muted">{dotted(...terms)}</p>}
      {warnings.length > 0 && (
        <p class="small toned gold">
          <Icon name="warning" /> {counted(warnings.length, "booking warning")}, under the seal
        </p>
      )}
      {status !== "aired" && (
        <div class={start ? "slot-tools full" : "slot-tools"}>
          <Sealed slot={slot} />
          {status !== "live" && (
            <BookingButton action="edit_plan" item={id} class="btn ghost square" tooltip="Edit">
              <Face label="Edit" icon="edit" square />
            </BookingButton>
          )}
          <OfferButton offer={slot.skip} class="ghost square" icon={status === "skipped" ? "undo" : "close"} />
          <OfferControl offer={start} class="square" icon="play" />
        </div>
      )}
    </li>
  );
}

export function Card({ card, starts }: { card: RunningOrder; starts: Record<string, Button> }) {
  const slots = card.order.flatMap((id) => card.slots[id] ?? []);
  return (
    <section id="card" class="card stack tight">
      <div class="card-head">
        <h2>{useShow().programme.tonight.title}'s card</h2>
        <a class="btn ghost small" href={roomUrl("desk")}>
          Reorder
        </a>
      </div>
      {slots.length ? (
        <ol class="slots plain">
          {slots.map((slot) => (
            <Plan key={slot.id} slot={slot} start={starts[slot.id]} />
          ))}
        </ol>
      ) : (
        <Empty title="Nothing booked" text="Draft a whole card in one tap, or add to it by hand." icon="list">
          <BookItForMe class="small" />
        </Empty>
      )}
      <div class="row tight additions">
        <BookingButton action="plan" item="match" class="btn small">
          <Face label="Match" icon="plus" />
        </BookingButton>
        <BookingButton action="plan" item="segment" class="btn small">
          <Face label="Segment" icon="plus" />
        </BookingButton>
        <OfferButton offer={card.undo_draft} class="ghost small" icon="undo" />
      </div>
    </section>
  );
}
