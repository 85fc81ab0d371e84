import type { Dice as Rolled } from "../generated/live";
import type { ShownRoll } from "../generated/table";
import { classes } from "../kit/browser";
import { useShow } from "../kit/live/screen";
import { Dice, RollSum, TIERS } from "../table/Dice";
import { nameOf } from "../table/people";

const FINISHER = "finishing_move";

/** The spot that the player named, or else the move, is the headline. The dice support it. */
export function Roll({ roll }: { roll: ShownRoll | Omit<Rolled, "event"> }) {
  const show = useShow();
  const finisher = roll.move === FINISHER;
  const move = finisher ? "Finisher" : roll.manoeuvre && roll.name;
  return (
    <div class={classes("tv-roll", roll.tier, finisher && "finisher")}>
      <p class="tv-roll-who">
        <b>{nameOf(show, roll.who)}</b> {move && <span>{move}</span>}
      </p>
      <p class="tv-headline">{roll.manoeuvre || roll.name}</p>
      <div class="tv-roll-result">
        <Dice dice={roll.dice} />
        <p key={`${roll.total} ${roll.tier}`} class="tv-roll-tier">
          <b>{roll.total}</b> <span>{TIERS[roll.tier]}</span>
        </p>
      </div>
      <p class="tv-roll-sum">{"bonuses" in roll && <RollSum roll={roll} />}</p>
    </div>
  );
}
