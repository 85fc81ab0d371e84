// What stays under a player's thumb while the show is on the air.
import type { Dock as AtHand } from "../generated/play";
import type { Person } from "../generated/table";
import { Announce } from "../kit/announcements";
import { Attention } from "../kit/attention";
import { classes } from "../kit/browser";
import { isOpen, OfferButton } from "../kit/forms/offers";
import { Icon } from "../kit/Icon";

function Thumb({ dock: { thumb, payments, at_risk } }: { dock: AtHand }) {
  if (!thumb) return at_risk ? <p class="dock-warning">Win some Audience back tonight, or be fired.</p> : null;
  if (thumb.action === "next_entrance") return <OfferButton offer={thumb} class="primary" />;
  const [open, mic] = [isOpen(thumb), thumb.action === "put_over"];
  if (open && mic) {
    return (
      <>
        <OfferButton offer={thumb} label="Put Over" note={thumb.label} class="primary" icon="mic" />
        <Attention id={thumb.id} title="Put Over?" />
        <Announce id={thumb.id} text={`You can ${thumb.label}.`} />
      </>
    );
  }
  if (!open || !payments.length)
    return <OfferButton offer={thumb} class="interrupt" icon={mic ? "mic" : open ? "bolt" : undefined} />;
  return (
    <>
      {payments.map(({ id, label, warning }) => (
        <OfferButton
          key={id}
          offer={thumb}
          args={{ pay: id }}
          class="interrupt"
          note={warning ? `⚠ ${label}` : label}
          warning={warning}
        />
      ))}
    </>
  );
}

export function Dock({ dock, me }: { dock: AtHand; me: Person }) {
  return (
    <section id="dock" class={classes("dock", dock.payments.length > 2 && "crowded")} aria-label="At hand">
      <p class="dock-number momentum">
        <b>{me.momentum}</b> Momentum
      </p>
      <p class={`dock-number ${dock.at_risk ? "danger" : "gold"}`}>
        <b>
          {me.audience}
          {dock.at_risk && <Icon name="warning" />}
        </b>{" "}
        {me.top_spot ? "Top Spot" : "Audience"}
      </p>
      <div class="dock-thumb">
        <Thumb dock={dock} />
      </div>
      {dock.undo ? (
        <OfferButton offer={dock.undo} class="square" icon="undo" />
      ) : (
        <button type="button" class="btn square" disabled aria-label="Nothing of yours to undo">
          <Icon name="undo" />
        </button>
      )}
    </section>
  );
}
