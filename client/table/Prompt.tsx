// The buttons that answer what the table is waiting for.
import { Fragment } from "preact";
import type { Prompt as Asked, Reaction } from "../generated/table";
import { Attention } from "../kit/attention";
import { classes } from "../kit/browser";
import { findOffers, isOpen, OfferButton } from "../kit/forms/offers";
import { fieldOf } from "../kit/forms/state";
import { Icon } from "../kit/Icon";
import { useShow } from "../kit/live/screen";
import { setParams } from "../kit/live/socket";
import { dotted } from "../kit/words";
import { Answer } from "./answers";
import { Tiers } from "./cards";
import { Move } from "./moves/Moves";
import { NpwMove } from "./moves/NpwMove";
import { isResolving, nameOf } from "./people";

const DRAWN_APART = ["mythic", "avoid", "cancel"];

function ReactWith({ reaction: { offer, button }, prompt }: { reaction: Reaction; prompt: Asked }) {
  const name = nameOf(useShow(), offer.by);
  const pay = fieldOf(offer, "pay");
  if (!prompt.own && !prompt.act_for) return <NpwMove offer={offer} label={`${name}: ${offer.label}`} class="action" />;
  if (!pay || !offer.urgent) return <Move move={button} actFor={prompt.act_for} />;
  return (
    <>
      {pay.choices
        ?.filter(({ why_not }) => why_not == null)
        .map(({ id, label, hint }) => (
          <OfferButton
            key={id}
            offer={offer}
            args={{ pay: id }}
            class="action primary"
            note={dotted(label, hint)}
            warning={hint}
            actFor={prompt.act_for}
          />
        ))}
    </>
  );
}

function Alarm({ prompt, me }: { prompt: Asked; me: string | null }) {
  const person = useShow().people[prompt.act_for ?? me ?? ""];
  return (
    <>
      <h2>{prompt.alarm}</h2>
      <p>
        {prompt.cause}
        <br />
        {person && !person.npw && (
          <b>
            {prompt.own ? "You have" : `${person.name} has`} {person.momentum} Momentum.
          </b>
        )}
      </p>
    </>
  );
}

function Answers({ prompt, me }: { prompt: Asked; me: string | null }) {
  const show = useShow();
  const { waiting } = show;
  const { offers, own, act_for: actFor } = prompt;
  const alarmed = prompt.alarm && (own || actFor);
  const mythic = findOffers(offers, "mythic");
  const id = `${waiting.kind} ${waiting.prompt}`;
  const usual = prompt.pass_first ? findOffers(offers, "pass") : [];
  const calling = own && waiting.pressing && offers.length + prompt.reactions.length > 0;
  return (
    <div class={classes("prompt", alarmed && "alarm")} tabIndex={-1} data-prompt={id} data-own={calling || undefined}>
      {calling && <Attention id={id} />}
      {alarmed ? <Alarm prompt={prompt} me={me} /> : !own && <p class="eyebrow">{waiting.text}</p>}
      {usual.map((offer) => (
        <OfferButton key={offer.id} offer={offer} class="action primary" actFor={actFor} />
      ))}
      {prompt.reactions.map((reaction) => (
        <ReactWith key={reaction.offer.id} reaction={reaction} prompt={prompt} />
      ))}
      {findOffers(offers, "avoid").map((offer) => (
        <Fragment key={offer.id}>
          <OfferButton offer={offer} class="action primary" actFor={actFor} />
          {isOpen(offer) && (
            <OfferButton
              offer={offer}
              args={{ control: true }}
              label={`${offer.label} and take control`}
              class="action primary"
              actFor={actFor}
            />
          )}
        </Fragment>
      ))}
      {offers
        .filter((offer) => !DRAWN_APART.includes(offer.action) && !usual.includes(offer))
        .map((offer) => (
          <Answer key={offer.id} offer={offer} actFor={actFor} mythic={mythic} />
        ))}
      {mythic
        .filter((offer) => !isOpen(offer))
        .map(({ id, why_not }) => (
          <p key={id} class="hint">
            <Icon name="star" /> No Mythic Moment. {why_not}
          </p>
        ))}
      {prompt.bends.length > 0 && <p class="eyebrow">{own ? "You can change this roll" : "Change this roll"}</p>}
      {prompt.bends.map((move) => (
        <Move key={move.offer.id} move={move} actFor={own ? actFor : move.offer.by} />
      ))}
      {prompt.results.length > 0 && (
        <div class="move-card">
          <Tiers tiers={prompt.results} />
        </div>
      )}
      <OfferButton offer={findOffers(offers, "cancel")[0]} class="small ghost" />
      {prompt.alarm &&
        !alarmed &&
        waiting.who?.map((who) => (
          <button key={who} type="button" class="btn" onClick={() => setParams({ for: who })}>
            React for {nameOf(show, who)}
          </button>
        ))}
    </div>
  );
}

/** `me` is the seat's own wrestler. */
export function Prompt({ prompt, me = null }: { prompt: Asked | null; me?: string | null }) {
  const resolving = isResolving(useShow());
  return (
    <section id="prompt" aria-label="Waiting for an answer" hidden={!prompt} data-resolving={resolving || undefined}>
      {prompt && <Answers prompt={prompt} me={me} />}
    </section>
  );
}
