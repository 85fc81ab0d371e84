// Moves as buttons. The big one uses the defaults, and the square one opens the move's card and its whole form.
import { useState } from "preact/hooks";
import type { MoveButton, Moves as MoveList } from "../../generated/table";
import { classes, recall, remember, roomCode } from "../../kit/browser";
import { Face } from "../../kit/buttons";
import { ChoiceButtons } from "../../kit/forms/ChoiceButtons";
import { Menu } from "../../kit/forms/fields";
import { OfferForm } from "../../kit/forms/OfferForm";
import { OfferButton } from "../../kit/forms/offers";
import { fieldOf } from "../../kit/forms/state";
import { useParamWhile, useShow } from "../../kit/live/screen";
import { dotted } from "../../kit/words";
import { isResolving } from "../people";
import { useManoeuvre } from "./Manoeuvres";
import { MoveOpener, useBonuses } from "./MoveDialog";
import { meaningsFor } from "./meanings";

interface MoveProps {
  move: MoveButton;
  actFor?: string | null;
  disabled?: boolean;
}

function More({ move: { offer }, actFor }: MoveProps) {
  const key = offer.item ?? "";
  return (
    <MoveOpener
      move={key}
      actFor={actFor}
      class="btn square more"
      data-more={key}
      aria-label={`${offer.label}: results and options`}
    >
      •••
    </MoveOpener>
  );
}

/** Per wrestler, since two players may share a phone. */
const hasWrestled = ({ offer }: MoveButton) => `wrestled:${roomCode}:${offer.by}`;

function StatChoice({ move, actFor, disabled }: MoveProps) {
  const meanings = meaningsFor(move.offer.item);
  const [stat, target, helper] = ["stat", "target", "helper"].map((name) => fieldOf(move, name));
  const gimmick = useShow().people[move.offer.by ?? ""]?.gimmick ?? "";
  const manoeuvre = useManoeuvre(fieldOf(move, "manoeuvre"), gimmick);
  const bonuses = useBonuses(move.bonuses);
  return (
    <>
      <div class="row nowrap tight">
        <h2 class="grow">
          {move.offer.label} {move.cost && <span class="btn-note">{move.cost.replace(/ /g, "\u00a0")}</span>}
        </h2>
        {target?.choices?.[1] && <Menu field={target} />}
        <More move={move} actFor={actFor} />
      </div>
      {stat && (
        <ChoiceButtons
          field={stat}
          bonuses={bonuses}
          meanings={meanings}
          usual={manoeuvre.usual}
          disabled={disabled}
          odds
        />
      )}
      {helper && (
        <div class="row nowrap tight">
          <span class="hint grow">On Heat, your helper is</span>
          <Menu field={helper} hints />
        </div>
      )}
      {meanings && !actFor && !recall(hasWrestled(move)) && (
        <p id="describe-first" class="describe-first">
          <b>Say it first.</b> Tell the table what you do, then roll the stat that fits.
        </p>
      )}
      {manoeuvre.box}
    </>
  );
}

export function Move(props: MoveProps) {
  const { move, actFor, disabled } = props;
  const { offer, fields } = move;
  if (fields.length) {
    return (
      <OfferForm
        offer={{ ...offer, fields }}
        only={[]}
        actFor={actFor}
        onDone={() => meaningsFor(offer.item) && remember(hasWrestled(move), "yes")}
        class={classes("spot-move", offer.urgent && "urgent")}
      >
        <StatChoice {...props} />
      </OfferForm>
    );
  }
  const look = offer.urgent ? "action primary" : "action";
  const note = dotted(move.cost, move.aim && `→\u00a0${move.aim}`, offer.hint);
  return (
    <div class="move">
      {move.undecided ? (
        <MoveOpener
          move={offer.item ?? ""}
          actFor={actFor}
          class={`btn ${look}`}
          data-action="move"
          data-item={offer.item}
          disabled={disabled}
        >
          <Face label={offer.label} note={note} bonus={offer.bonus} />
        </MoveOpener>
      ) : (
        <OfferButton offer={offer} class={look} note={note} actFor={actFor} disabled={disabled} />
      )}
      <More move={move} actFor={actFor} />
    </div>
  );
}

function Closed({ closed, actFor }: { closed: MoveList["closed"]; actFor?: string | null }) {
  const [isOpen, setOpen] = useState(false);
  const waiting = isResolving(useShow());
  useParamWhile("_closed", isOpen);
  return (
    <details id="moves-unavailable" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Not right now</summary>
      <div class="stack tight">
        {closed.map(({ key, label, why_not }) => (
          <MoveOpener key={key} move={key} actFor={actFor} class="btn action unavailable" data-unavailable={key}>
            <Face label={label} note={why_not} />
          </MoveOpener>
        ))}
        {waiting && !closed[0] && <p class="hint">Every move waits until this one is over.</p>}
      </div>
    </details>
  );
}

/** While a move is waiting for an answer, the others are greyed where they stand. */
export function Moves({ moves, actFor }: { moves: MoveList | null; actFor?: string | null }) {
  const disabled = isResolving(useShow());
  return (
    <section id="moves" class="moves" aria-label="Moves">
      {moves?.order.map((key) => {
        const move = moves.ready[key];
        return (
          <div key={`${moves.who} ${key}`}>{move && <Move move={move} actFor={actFor} disabled={disabled} />}</div>
        );
      })}
      {moves && <Closed key="closed" closed={moves.closed} actFor={actFor} />}
    </section>
  );
}
