// The cards on a player's sheet. Each is fetched when it is first opened.
import type { ComponentChildren } from "preact";
import type { OwnMove } from "../generated/play";
import { Chip, Fold, Loading } from "../kit/furniture";
import { CardOf, useBasics } from "../table/book";

function Entry({ move, name, children }: { move: string; name: string; children?: ComponentChildren }) {
  const summary = (
    <>
      <span class="grow">{name}</span>
      {children}
    </>
  );
  return (
    <Fold id={`card-${move}`} summary={summary}>
      <CardOf move={move} />
    </Fold>
  );
}

function BasicMoves() {
  const { data, problem } = useBasics();
  if (!data) return <Loading problem={problem} />;
  return (
    <div class="list cards-list">
      {data.moves.map(({ key, name }) => (
        <Entry key={key} move={key} name={name} />
      ))}
    </div>
  );
}

export function MoveCards({ moves, hurt }: { moves: OwnMove[]; hurt: boolean }) {
  return (
    <section id="cards" class="stack" aria-label="Move cards">
      <h2 class="section-title">Your moves</h2>
      <div class="card list cards-list">
        {moves.map(({ key, name, locked, iconic, finisher, for_injury }) => (
          <Entry key={key} move={key} name={name}>
            {locked ? <Chip tone="danger">Locked</Chip> : iconic && <Chip tone="gold">Iconic</Chip>}
            {finisher && <Chip tone="gold">Finisher</Chip>}
            {for_injury && (hurt ? <Chip tone="danger">Injured: in force</Chip> : <Chip>When injured</Chip>)}
          </Entry>
        ))}
      </div>
      <Fold id="cards-basic" class="card" summary="Everyone's moves">
        <BasicMoves />
      </Fold>
    </section>
  );
}

function Numbers() {
  const { data, problem } = useBasics();
  if (!data) return <Loading problem={problem} />;
  return (
    <div class="stack tight">
      {data.numbers.map(({ name, text }) => (
        <p key={name} class="small">
          <b>{name}.</b> <span class="muted">{text}</span>
        </p>
      ))}
    </div>
  );
}

export function Glossary() {
  return (
    <Fold class="card" summary="What the numbers are for">
      <Numbers />
    </Fold>
  );
}
