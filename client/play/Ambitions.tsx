// A wrestler's Want and Advance trigger, and the boxes that their Advances tick.
import type { Ambitions as Aims, Goal } from "../generated/play";
import type { Person, Public } from "../generated/table";
import { isOpen, OfferButton, OfferOpener } from "../kit/forms/offers";
import { Icon } from "../kit/Icon";
import { Pips } from "../table/tracks";

function GoalCard({ goal: { heading, text, claim, claimed, choose } }: { goal: Goal }) {
  return (
    <div class="card accent gold stack tight" data-goal={claim.item}>
      <p class="eyebrow">{heading}</p>
      <p>{text ? <b>{text}</b> : "Choose what you are after. Meet it in a match, and you earn an Advance."}</p>
      {claimed ? (
        <p class="hint" role="status">
          <Icon name="clock" /> Claimed. Creative has yet to answer.
        </p>
      ) : (
        <div class="stack tight">
          {text && <OfferButton offer={claim} class="small" icon="up" />}
          <OfferOpener offer={choose} class={text ? "small ghost" : "primary"} form={{ label: "Make it my Want" }} />
        </div>
      )}
    </div>
  );
}

/** For the ring: a Want that is missing or claimed, or that the match just ended may have met. */
export function goalsAtHand({ stage: { scene } }: Public, { goals }: Aims, me?: Person): Goal[] {
  if (scene?.scene === "match") return [];
  const wrestled = scene?.scene === "result" && scene.wrestlers.includes(me?.id ?? "");
  return goals.filter(
    ({ text, claim, claimed, choose }) => claimed || (choose && (!text || (wrestled && isOpen(claim)))),
  );
}

export function Goals({ goals }: { goals: Goal[] }) {
  return (
    <>
      {goals.map((goal) => (
        <GoalCard key={goal.claim.item} goal={goal} />
      ))}
    </>
  );
}

export function AdvanceBoxes({ boxes }: { boxes: Aims["boxes"] }) {
  if (!boxes.length) return null;
  const sum = (count: (box: Aims["boxes"][number]) => number) => boxes.reduce((all, box) => all + count(box), 0);
  return (
    <details id="advance-boxes" class="card">
      <summary>
        Advance boxes · {sum(({ ticked }) => ticked)} of {sum(({ times }) => times)}
      </summary>
      <ul class="list">
        {boxes.map(({ name, ticked, times }) => (
          <li key={name} class="row nowrap between small">
            {name}
            <span class="gold" role="img" aria-label={`${ticked} of ${times} ticked`}>
              <Pips filled={ticked} of={times} />
            </span>
          </li>
        ))}
      </ul>
    </details>
  );
}
