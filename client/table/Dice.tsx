import type { ShownRoll } from "../generated/table";
import { Announce } from "../kit/announcements";
import { Icon } from "../kit/Icon";
import { useShow } from "../kit/live/screen";
import { signed } from "../kit/words";
import { nameOf } from "./people";

export const TIERS = { botch: "Botch", partial: "Partial hit", full: "Full hit", mythic: "Mythic Moment" };
/** For each face, its spots on a grid of nine. */
const SPOTS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function Die({ face }: { face: number }) {
  return (
    <svg class="die" viewBox="0 0 40 40" aria-hidden="true">
      <rect width="40" height="40" rx="8" />
      {SPOTS[face - 1]?.map((spot) => (
        <circle key={spot} cx={10 + (spot % 3) * 10} cy={10 + Math.floor(spot / 3) * 10} r="3.8" />
      ))}
    </svg>
  );
}

/** They land when they are first drawn, so give each throw its own `key`. */
export function Dice({ dice: [first, second] }: { dice: [number, number] }) {
  return (
    <span class="dice" role="img" aria-label={`Dice: ${first} and ${second}`}>
      <Die face={first} />
      <Die face={second} />
    </span>
  );
}

export function RollResult({ roll }: { roll: ShownRoll }) {
  return <NamedRoll roll={roll} name={nameOf(useShow(), roll.who)} />;
}

export function NamedRoll({ roll, name }: { roll: ShownRoll; name: string }) {
  const tier = TIERS[roll.tier];
  return (
    <div class={`roll-result ${roll.tier}`}>
      <Announce
        id={`roll ${roll.id} ${roll.total} ${roll.tier}`}
        text={`${name} rolls ${roll.total} on ${roll.name}: ${tier}.`}
      />
      <p class="roll-who">
        <b>{name}</b> · {roll.name}
      </p>
      <Dice key={roll.id} dice={roll.dice} />
      <p class="roll-outcome">
        <span class="roll-total">{roll.total}</span> <span class="roll-tier">{tier}</span>
      </p>
      <p class="roll-sum">
        <RollSum roll={roll} />
      </p>
    </div>
  );
}

/** The dice, and each thing that was added to them. */
export function RollSum({ roll }: { roll: ShownRoll }) {
  return (
    <>
      <span>
        {roll.dice[0] + roll.dice[1]} {roll.typed ? "on real dice" : "on the dice"}
      </span>
      {roll.bonuses.map(([amount, source]) => (
        <span key={source}>{` ${signed(amount)} ${source}`}</span>
      ))}
      {roll.spent > 0 && <span> {roll.spent} Momentum spent</span>}
      {roll.lift !== 0 && <span class="toned gold"> {roll.lift > 0 ? "raised" : "lowered"} by a move</span>}
      {roll.against != null && <span class="toned gold"> against {roll.against}</span>}
      {roll.put_over && (
        <span class="toned gold">
          {" "}
          <Icon name="mic" /> Put Over
        </span>
      )}
    </>
  );
}
