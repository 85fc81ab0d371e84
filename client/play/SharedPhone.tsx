// Two players' seats on one phone.
import type { SecondSeat } from "../generated/play";
import { Announce } from "../kit/announcements";
import { Attention } from "../kit/attention";
import { apiUrl, classes } from "../kit/browser";
import { ApiButton } from "../kit/buttons";
import { Icon } from "../kit/Icon";

export function SwitchSeat({ second: { name, turn } }: { second: SecondSeat }) {
  return (
    <ApiButton
      id="switch-seat"
      class={classes("btn small", turn && "primary")}
      url={apiUrl("session/swap")}
      aria-label={`Switch to ${name}${turn ? ", who is wanted" : ""}`}
    >
      {turn && <Attention id={`second ${turn.key}`} title={`${name}'s turn`} />}
      {turn && <Announce id={`second ${turn.key}`} text={`${name} is wanted.`} again />}
      <Icon name={turn ? "bell" : "swap"} />
      <span class="clip">{name}</span>
    </ApiButton>
  );
}

export function SharedPhone({ second }: { second: SecondSeat | null }) {
  return (
    <details id="shared-phone" class="card">
      <summary>Share this phone</summary>
      {second ? (
        <div class="stack">
          <p class="muted">This phone also holds {second.name}'s seat. Their name, at the top, switches to it.</p>
          <ApiButton
            url={apiUrl("session/second")}
            method="DELETE"
            warning={`${second.name} stays in the promotion, and can ask to be let in from another phone.`}
          >
            Stop sharing with {second.name}
          </ApiButton>
        </div>
      ) : (
        <div class="stack">
          <p class="muted">Someone who came without a phone can take a seat on yours. One tap switches between you.</p>
          <ApiButton url={apiUrl("session/swap")}>Add a second player</ApiButton>
        </div>
      )}
    </details>
  );
}
