// The scene that a player is in: its lines, its decision, and what their promo can ask for.
import type { Alternative, CareerPanel, PriceTag, SceneCard } from "../generated/solo";
import { Announce } from "../kit/announcements";
import { Attention } from "../kit/attention";
import { classes } from "../kit/browser";
import { Face, TaskButton } from "../kit/buttons";
import { OfferOpener } from "../kit/forms/offers";
import { Icon } from "../kit/Icon";
import { send, useShow } from "../kit/live/screen";
import { nameOf } from "../table/people";

function Prices({ prices }: { prices: PriceTag[] }) {
  return (
    <span class="prices">
      {prices.map(({ text, good }) => (
        <span key={text} class={classes("price", good === true && "gain", good === false && "cost")}>
          {text}
          <span class="sr-only">.</span>
        </span>
      ))}
    </span>
  );
}

function Choice({ alternative: { offer, prices }, actFor }: { alternative: Alternative; actFor: string | null }) {
  return (
    <TaskButton
      class="btn action alternative"
      disabled={offer.why_not != null}
      data-action={offer.action}
      data-item={offer.item}
      task={() => send({ offer: offer.id, args: {}, act_for: actFor })}
    >
      <Face label={offer.label} note={offer.why_not ?? (prices.length ? "" : "Nothing gained, and nothing lost.")} />
      <Prices prices={prices} />
    </TaskButton>
  );
}

function Card({ scene, actFor }: { scene: SceneCard; actFor: string | null }) {
  const show = useShow();
  const deciding = scene.alternatives.length > 0;
  return (
    <section id="scene" class={classes("card stack tight scene-card", deciding && "urgent")} aria-label="The scene">
      {scene.chosen && <p class="eyebrow gold">{scene.chosen}</p>}
      {scene.lines.map(({ who, text }, at) => (
        <p key={text} class={who ? "speech" : "narrated"}>
          {who && who !== scene.lines[at - 1]?.who && <b>{nameOf(show, who)}</b>} {who ? `“${text}”` : text}
        </p>
      ))}
      {scene.prices.length > 0 && <Prices prices={scene.prices} />}
      {deciding && (
        <>
          <Attention id={`scene ${scene.id}`} title="Your decision" />
          <Announce id={`scene ${scene.id}`} text={`Your decision. ${scene.ask}`} />
          <h2>{scene.ask}</h2>
          {scene.alternatives.map((each) => (
            <Choice key={each.offer.id} alternative={each} actFor={actFor} />
          ))}
        </>
      )}
    </section>
  );
}

export function Scene({ career: { scene, act_for } }: { career: CareerPanel }) {
  return scene && <Card key={`${scene.id} ${scene.chosen}`} scene={scene} actFor={act_for} />;
}

export function Intents({ career: { intents, act_for } }: { career: CareerPanel }) {
  if (!intents.length) return null;
  return (
    <details id="intents" class="card intents">
      <summary>
        <Icon name="mic" /> Ask in a promo <span class="muted small">once a night</span>
      </summary>
      <div class="stack tight">
        {intents.map((offer) => (
          <OfferOpener key={offer.item} offer={offer} class="action" actFor={act_for} />
        ))}
      </div>
    </details>
  );
}
