import type { Backstage } from "../generated/play";
import type { Person } from "../generated/table";
import { roomUrl } from "../kit/browser";
import { Face } from "../kit/buttons";
import { findOffers, OfferControl } from "../kit/forms/offers";
import { counted } from "../kit/words";
import { PortraitForm } from "../portraits/PortraitForm";
import { MusicButton } from "../sound/buttons";
import { Advance } from "./Advance";
import { AdvanceBoxes, Goals } from "./Ambitions";

export function Career({
  backstage: { career: offers, role_moves, ambitions },
  me,
}: {
  backstage: Backstage;
  me: Person;
}) {
  const advances = findOffers(offers, "advance");
  return (
    <section id="career" class="stack" aria-label="Career">
      {me.advances > 0 && (
        <details id="advances" class="card urgent" open>
          <summary>{counted(me.advances, "Advance")} to spend</summary>
          <div class="stack tight">
            <p class="hint">Whatever you buy can also erase one injury. An Advance keeps until you want it.</p>
            {advances.map((offer) => (
              <Advance key={offer.id} offer={offer} roleMoves={role_moves} />
            ))}
          </div>
        </details>
      )}
      <Goals goals={ambitions.goals} />
      <AdvanceBoxes boxes={ambitions.boxes} />
      <div class="btn-row">
        {offers
          .filter((offer) => !advances.includes(offer))
          .map((offer) => (
            <OfferControl key={offer.id} offer={offer} class="small" />
          ))}
        <MusicButton person={me} />
        <a class="btn small" href={roomUrl(`print/sheet/${encodeURIComponent(me.id)}`)}>
          <Face label="Print my sheet" icon="print" />
        </a>
      </div>
      <div id="own-portrait" class="card">
        <PortraitForm person={me} />
      </div>
    </section>
  );
}
