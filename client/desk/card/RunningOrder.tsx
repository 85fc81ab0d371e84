// The segments still to air, which are reordered by dragging, by the arrow keys, or by giving a place.
import { useEffect, useRef, useState } from "preact/hooks";
import Sortable from "sortablejs";
import type { Card } from "../../generated/desk";
import type { Offer } from "../../generated/engine";
import { speak } from "../../kit/announcements";
import { FetchButton } from "../../kit/buttons";
import { OfferDialog, offerUrl } from "../../kit/forms/offers";
import { Icon } from "../../kit/Icon";
import { send } from "../../kit/live/screen";
import { reasonOf } from "../../kit/requests";
import { toast } from "../../kit/toasts";
import { billingOf, PlanRow } from "./PlanRow";

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

/** Moves go one at a time, so that each starts from where the last one left the row. */
let moving = Promise.resolve();

export function RunningOrder({ card }: { card: Card }) {
  const list = useRef<HTMLOListElement>(null);
  const latest = useRef(card);
  latest.current = card;
  /** Where a row was dropped, until the server has answered. */
  const [dropped, setDropped] = useState<{ key: string; at: number }>();

  function move(key: string, placeFrom: (place: number) => number) {
    moving = moving.then(async () => {
      const { rows, waiting } = latest.current;
      const [offer, to] = [rows[key]?.move, placeFrom(waiting.indexOf(key) + 1)];
      if (!offer || to < 1 || to > waiting.length) return;
      try {
        await send({ offer: offer.id, args: { to } });
        speak(`Moved to ${to} of ${waiting.length}.`);
        document.getElementById(`grip-${key}`)?.focus();
      } catch (problem) {
        toast(reasonOf(problem), "danger");
      }
    });
    return moving;
  }

  useEffect(() => {
    const sortable = Sortable.create(list.current as HTMLElement, {
      handle: ".grip",
      // Firefox starts no native drag from a button.
      forceFallback: true,
      fallbackTolerance: 4,
      fallbackOnBody: true,
      ghostClass: "is-landing",
      animation: matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 120,
      onUpdate({ item, from, oldIndex = 0, newIndex = 0 }) {
        // Preact must find the row where it left it.
        from.insertBefore(item, [...from.children].filter((row) => row !== item)[oldIndex] ?? null);
        const key = item.dataset.plan ?? "";
        setDropped({ key, at: newIndex });
        move(key, () => newIndex + 1).then(() => setDropped(undefined));
      },
    });
    return () => sortable.destroy();
  }, []);

  function step(event: KeyboardEvent, key: string) {
    const by = STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    move(key, (place) => place + by);
  }

  const order = card.waiting.filter((key) => key !== dropped?.key);
  if (dropped && order.length < card.waiting.length) order.splice(dropped.at, 0, dropped.key);
  return (
    <ol ref={list} id="running-order" class="plain plans" aria-label="Running order">
      {order.map((key, at) => {
        const row = card.rows[key];
        const grip = row?.move && (
          <FetchButton
            class="grip"
            id={`grip-${key}`}
            aria-label={`Move ${billingOf(row.plan)}, at ${at + 1} of ${order.length}`}
            aria-describedby="how-to-move"
            tooltip="Drag, or use the arrow keys"
            url={offerUrl(row.move)}
            show={(offer: Offer) => <OfferDialog offer={offer} />}
            onKeyDown={(event) => step(event, key)}
          >
            <Icon name="grip" />
          </FetchButton>
        );
        return row && <PlanRow key={key} row={row} grip={grip} />;
      })}
    </ol>
  );
}
