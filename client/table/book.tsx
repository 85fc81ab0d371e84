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

export function CardOf({ move }: { move: string }) {
  const { data, problem } = useJson<Card>(useBookUrl("moves", move));
  return data ? <MoveCard card={data} /> : <Loading problem={problem} />;
}

export function GimmickDialog({ gimmick }: { gimmick: GimmickCards }) {
  return (
    <Dialog title={gimmick.name}>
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
    </Dialog>
  );
}
