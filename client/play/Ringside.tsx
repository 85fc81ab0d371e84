import type { Options } from "../generated/play";
import type { Button } from "../generated/table";
import { roomUrl } from "../kit/browser";
import { Face } from "../kit/buttons";
import { TextBox } from "../kit/forms/fields";
import { OfferForm, SubmitButton } from "../kit/forms/OfferForm";
import { OfferButton, OfferControl } from "../kit/forms/offers";
import { fieldOf } from "../kit/forms/state";
import { useShow } from "../kit/live/screen";

const takesTheMic = ({ action, item }: Button) => action === "give_mic" && item !== "creative";

/** For someone who has just been eliminated, so it is where they are looking. */
export function MicOffer({ options }: { options: Options }) {
  return <OfferButton offer={options.ringside.find(takesTheMic)} class="action primary" icon="mic" />;
}

/** Table talk: a typed line, asking for the finish, the mic, and cashing in. */
export function Ringside({ options: { say, ringside, contracts } }: { options: Options }) {
  const line = fieldOf(say, "line");
  const { board_open, episode } = useShow();
  // A line typed off the air would be gone by the next show.
  const toBoard = board_open && !episode.on_air;
  return (
    <section id="ringside" class="stack tight" aria-label="Table talk">
      {toBoard && (
        <a class="btn block" href={roomUrl("board")}>
          <Face label="Cut a promo on the board" icon="mic" />
        </a>
      )}
      {!toBoard && say && line && (
        <OfferForm offer={say} only={[]} class="say">
          <div class="grow" data-field="line">
            <TextBox field={line} placeholder="Say a line (optional)" />
          </div>
          <SubmitButton class="" label={say.label} icon="chat" />
        </OfferForm>
      )}
      {ringside
        .filter((offer) => !takesTheMic(offer))
        .map((offer) => (
          <OfferButton key={offer.id} offer={offer} class="block" icon={offer.action === "give_mic" ? "mic" : "bell"} />
        ))}
      {contracts.map((offer) => (
        <OfferControl key={offer.id} offer={offer} class="action" icon="belt" />
      ))}
    </section>
  );
}
