// Players who say that they have earned an Advance.
import type { AdvanceClaim } from "../generated/creative";
import { OfferButton } from "../kit/forms/offers";

export function AdvanceClaims({ claims }: { claims: AdvanceClaim[] }) {
  return (
    <section id="advance-claims" class="card accent gold stack tight" aria-label="Claims" hidden={!claims.length}>
      {claims.map(({ uphold, deny }) => (
        <div key={uphold.item} class="stack tight" role="group" aria-label={uphold.hint}>
          <p class="eyebrow">A claim for an Advance</p>
          <p>{uphold.hint}</p>
          <div class="btn-row">
            <OfferButton offer={uphold} class="small" icon="up" />
            <OfferButton offer={deny} class="small ghost" />
          </div>
        </div>
      ))}
    </section>
  );
}
