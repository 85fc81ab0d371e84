// A move's trigger and results, as `rules/describe.py` words them.
import { Fragment } from "preact";
import type { Card, CardTier } from "../generated/rules";
import type { Variant } from "../generated/table";
import { Chip } from "../kit/furniture";

export function Tiers({ tiers }: { tiers: CardTier[] }) {
  return (
    <>
      {tiers.map(({ tier, heading, text, pick, options }) => (
        <div key={tier} class={`tier ${tier} small`}>
          <p>
            {heading && <b class="toned">{heading}</b>} {text} {pick}
          </p>
          {options?.[0] && (
            <ul>
              {options.map((option) => (
                <li key={option}>{option}</li>
              ))}
            </ul>
          )}
        </div>
      ))}
    </>
  );
}

interface MoveCardProps {
  card: Card;
  /** What this match changes about it. */
  patches?: string[];
  variants?: Variant[];
  /** Leaves out when the move is made. */
  brief?: boolean;
}

export function MoveCard({ card, patches = [], variants = [], brief }: MoveCardProps) {
  const { when, roll, tags = [], trigger, before, standing = [], tiers = [] } = card;
  return (
    <div class="move-card">
      {when && !brief && <p>{when}</p>}
      <p class="row tight">
        {roll && <Chip tone="gold">{roll}</Chip>}
        {tags.map((tag) => (
          <Chip key={tag}>{tag}</Chip>
        ))}
      </p>
      {patches.map((text) => (
        <p key={text} class="notice gold small">
          <b>In this match:</b> {text}
        </p>
      ))}
      {[trigger, before, ...standing].filter(Boolean).map((text) => (
        <p key={text} class="small">
          {text}
        </p>
      ))}
      {variants.map(({ heading, tiers }) => (
        <Fragment key={heading}>
          <h4 class="toned gold">{heading}</h4>
          <Tiers tiers={tiers} />
        </Fragment>
      ))}
      {variants.length > 0 && <h4>In an ordinary match</h4>}
      <Tiers tiers={tiers} />
    </div>
  );
}
