// Creative's hand on a running match: the sealed finish, control, the mic and the entrants.
import type { MatchControls } from "../generated/creative";
import type { Button } from "../generated/table";
import { TaskButton } from "../kit/buttons";
import { FormButton } from "../kit/forms/offers";
import { Icon } from "../kit/Icon";
import { send, useShow } from "../kit/live/screen";
import { Secret } from "../kit/Secret";
import { nameOf } from "../table/people";
import { MenuButton } from "./dialogs";

interface HoldersProps {
  label: string;
  icon: string;
  action: string;
  /** Everyone who could have it, and the offer that gives it to them. */
  takers: [who: string, offer: Button | undefined][];
  holder: string | null;
}

function Holders({ label, icon, action, takers, holder }: HoldersProps) {
  const show = useShow();
  return (
    <div class="holders" role="group" aria-label={label}>
      <span class="label">
        <Icon name={icon} /> {label}
      </span>
      <div class="row tight">
        {takers.map(([who, offer]) => (
          <TaskButton
            key={who}
            class="pick"
            data-action={action}
            data-item={who}
            data-offer={offer?.id}
            aria-pressed={who === holder}
            task={() => offer && who !== holder && send({ offer: offer.id, args: {}, act_for: null })}
          >
            {who === "creative" ? "Creative" : nameOf(show, who)}
          </TaskButton>
        ))}
      </div>
    </div>
  );
}

function Finish({ finish, sealed }: { finish: string; sealed: boolean }) {
  if (!finish) return <p class="muted">This match has no booked finish.</p>;
  if (sealed) return <Secret label="Hold for finish">{finish}</Secret>;
  return (
    <p data-revealed>
      <span class="label">The finish</span>
      <br />
      <b>{finish}</b>
    </p>
  );
}

export function Match({ controls: { finish, can_rebook, control, mic, entry_order } }: { controls: MatchControls }) {
  const { stage, roster } = useShow();
  if (stage.scene?.scene !== "match") return null;
  const match = stage.scene;
  const voices = ["creative", ...roster.filter((who) => mic[who] || who === match.announcer)];
  return (
    <section id="ring" class="card accent stack tight">
      <h2>The match</h2>
      <div class="ring-finish">
        <Finish finish={finish} sealed={!match.finish} />
        {can_rebook && (
          <FormButton action="rebook" class="btn small">
            Rebook
          </FormButton>
        )}
        <MenuButton name="match" heading="Change the match" nothing="The match is over.">
          More
        </MenuButton>
      </div>
      {entry_order.length > 0 && (
        <div class="ring-finish">
          <Secret label="Hold for the order">
            <ol>
              {entry_order.map((name) => (
                <li key={name}>{name}</li>
              ))}
            </ol>
          </Secret>
          <MenuButton name="entrants" heading="Who comes in?" nothing="Nobody is left to enter.">
            Pick an entrant
          </MenuButton>
        </div>
      )}
      {control.length > 0 && (
        <Holders
          label="Control"
          icon="bolt"
          action="give_control"
          takers={control.map((offer) => [offer.item ?? "", offer])}
          holder={match.control}
        />
      )}
      {voices.length > 1 && (
        <Holders
          label="Mic"
          icon="mic"
          action="give_mic"
          takers={voices.map((who) => [who, mic[who]])}
          holder={match.announcer ?? "creative"}
        />
      )}
    </section>
  );
}
