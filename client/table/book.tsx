// What is looked up in the table's content. Its addresses change when it does, so the browser keeps each answer.
import { Fragment } from "preact";
import type { Card } from "../generated/rules";
import type { Basics, GimmickCards } from "../generated/table";
import { roomUrl } from "../kit/browser";
import { Dialog } from "../kit/Dialog";
import { Loading } from "../kit/furniture";
import { useShow } from "../kit/live/screen";
import { useJson } from "../kit/requests";
import { MoveCard } from "./cards";

export const useBookUrl = (...path: string[]) =>
  roomUrl(["book", useShow().book, ...path.map(encodeURIComponent)].join("/"));

export const useBasics = () => useJson<Basics>(useBookUrl("basics"));

/** With `named`, under the move's name. With `brief`, without when it is made. */
export function CardOf({ move, named, brief }: { move: string; named?: boolean; brief?: boolean }) {
  const { data, problem } = useJson<Card>(useBookUrl("moves", move));
  if (!data) return <Loading problem={problem} />;
  return (
    <>
      {named && <h3>{data.name}</h3>}
      <MoveCard card={data} brief={brief} />
    </>
  );
}

export function GimmickMoves({ gimmick }: { gimmick: GimmickCards }) {
  return (
    <div class="stack" tabIndex={0} role="region" aria-label="Moves">
      {gimmick.groups.map(({ heading, cards }) => (
        <Fragment key={heading}>
          <h3 class="section-title">{heading}</h3>
          {cards.map((card) => (
            <div key={card.name} class="card stack tight">
              <h4>{card.name}</h4>
              <MoveCard card={card} />
            </div>
          ))}
        </Fragment>
      ))}
    </div>
  );
}

export function GimmickDialog({ gimmick }: { gimmick: GimmickCards }) {
  return (
    <Dialog title={gimmick.name}>
      <GimmickMoves gimmick={gimmick} />
    </Dialog>
  );
}
