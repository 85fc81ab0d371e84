// In Creative's booth: planned angles whose segment has started, and holders who want to cash in.
import type { WaitingAngle } from "../generated/creative";
import { classes } from "../kit/browser";
import { OfferButton, OfferControl } from "../kit/forms/offers";
import { Secret } from "../kit/Secret";

export function WaitingAngles({ angles }: { angles: WaitingAngle[] }) {
  return (
    <section id="angles" class="stack tight" aria-label="Angles" aria-live="polite" hidden={!angles.length}>
      {angles.map(({ lines, asked, go, drop }) => (
        <div key={`${go.action} ${go.item}`} class={classes("card stack tight", asked ? "urgent" : "accent gold")}>
          <Secret label={asked ? "A player's request" : "A planned angle"}>
            {lines.map((line) => (
              <p key={line}>{line}</p>
            ))}
          </Secret>
          <div class="btn-row">
            <OfferControl offer={go} class="small primary" icon="bolt" />
            <OfferButton offer={drop} class="small ghost" />
          </div>
        </div>
      ))}
    </section>
  );
}
