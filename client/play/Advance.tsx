// One thing that an Advance can buy. Its form shows what each choice would do.
import type { Offer } from "../generated/engine";
import type { Backstage } from "../generated/play";
import type { Button, GimmickCards } from "../generated/table";
import { Dialog } from "../kit/Dialog";
import { OfferForm } from "../kit/forms/OfferForm";
import { OfferOpener } from "../kit/forms/offers";
import { Loading } from "../kit/furniture";
import { useShow } from "../kit/live/screen";
import { useJson } from "../kit/requests";
import { CardOf, GimmickMoves, useBasics, useBookUrl } from "../table/book";

type RoleMoves = Backstage["role_moves"];

const NEW_GIMMICK = "gimmick_";

function NewGimmick({ id }: { id: string }) {
  const { data, problem } = useJson<GimmickCards>(useBookUrl("gimmicks", id));
  return data ? <GimmickMoves gimmick={data} /> : <Loading problem={problem} />;
}

function StatUse({ stat }: { stat: string }) {
  const { data, problem } = useBasics();
  const label = useShow().labels[stat];
  if (!data) return <Loading problem={problem} />;
  return (
    <p class="small">
      Moves that everyone can roll on {label}: {data.rolled_on[stat]?.join(", ") || "none"}.
    </p>
  );
}

function AdvanceDialog({ offer, roleMoves }: { offer: Offer; roleMoves: RoleMoves }) {
  const { item = "" } = offer;
  const card = (key: string) => <CardOf move={key} brief />;
  const details = {
    move: card,
    moves: card,
    stat: (stat: string) => <StatUse stat={stat} />,
    role: (role: string) => roleMoves[role]?.map((key) => <CardOf key={key} move={key} named />),
  };
  return (
    <Dialog title={offer.label}>
      <div class="stack">
        {offer.hint && <p class="muted">{offer.hint}</p>}
        {item.startsWith(NEW_GIMMICK) && <NewGimmick id={item.slice(NEW_GIMMICK.length)} />}
        <OfferForm offer={offer} details={details} />
      </div>
    </Dialog>
  );
}

export function Advance({ offer, roleMoves }: { offer: Button; roleMoves: RoleMoves }) {
  return (
    <OfferOpener offer={offer} class="action" show={(whole) => <AdvanceDialog offer={whole} roleMoves={roleMoves} />} />
  );
}
