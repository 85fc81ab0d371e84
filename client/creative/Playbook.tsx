// Creative's moves and tools.
import { QuickMoveButton } from "../content/QuickMove";
import type { Advice, Booth, OnDeck } from "../generated/creative";
import { roomUrl } from "../kit/browser";
import { Face, FetchButton } from "../kit/buttons";
import { Dialog } from "../kit/Dialog";
import { FormButton, OfferButton, OfferControl, OfferOpener } from "../kit/forms/offers";
import { Empty } from "../kit/furniture";
import { useShow } from "../kit/live/screen";
import { Secret } from "../kit/Secret";
import { MythicBoxes } from "../table/tracks";
import { ActionButton } from "./controls";
import { CreativeMoveButton, EndEpisodeButton } from "./dialogs";

function Ideas({ ideas }: OnDeck) {
  return (
    <Dialog title="On Deck">
      <div class="stack">
        {ideas.map(({ name, kind, text, use }) => (
          <div key={use?.id} class="ring-finish">
            <Secret label={name}>
              {kind && <p class="eyebrow">{kind}</p>}
              <p>{text}</p>
            </Secret>
            <OfferButton offer={use} label="Bring it in" class="small" done="It is in play. Tell the table." />
          </div>
        ))}
        {!ideas.length && (
          <Empty
            title="Nothing On Deck"
            text="Jot an idea on any wrestler's sheet in the roster, or at the desk."
            icon="lock"
          />
        )}
      </div>
    </Dialog>
  );
}

function Tips({ chapters }: Advice) {
  return (
    <Dialog title="Advice for Creative">
      {Object.entries(chapters).map(([title, tips], at) => (
        <details key={title} open={at === 0}>
          <summary>{title}</summary>
          <ul class="list">
            {tips.map(({ name, text }) => (
              <li key={name}>
                <b>{name}</b>
                <p class="muted">{text}</p>
              </li>
            ))}
          </ul>
        </details>
      ))}
    </Dialog>
  );
}

function Tool({ action, label, icon }: { action: string; label: string; icon: string }) {
  return (
    <FormButton action={action} class="btn small">
      <Face label={label} icon={icon} />
    </FormButton>
  );
}

export function Playbook({ screen: { ideas, locker_room, set_crowd, timed } }: { screen: Booth }) {
  const { episode, promotion } = useShow();
  const [started, live] = [episode.phase !== "first_night", episode.phase === "live"];
  const results = Object.entries(locker_room.lasting);
  return (
    <section id="playbook" class="card stack tight" data-phase={episode.phase}>
      <h2>Playbook</h2>
      <div class="playbook-tools">
        {started && <CreativeMoveButton kind="soft" icon="chat" />}
        {started && <CreativeMoveButton kind="hard" icon="skull" />}
        {started && (
          <FetchButton class="btn small" url={roomUrl("booth/on_deck")} show={(deck: OnDeck) => <Ideas {...deck} />}>
            <Face label={ideas ? `On Deck (${ideas})` : "On Deck"} icon="lock" />
          </FetchButton>
        )}
        {live && <Tool action="call_roll" label="Call a roll" icon="dice" />}
        {live && promotion.has_stroke && <Tool action="stroke" label="Stroke" icon="crown" />}
        <OfferOpener offer={set_crowd} label="The crowd" class="small" icon="crowd" />
        <QuickMoveButton />
        {started && <Tool action="end_feud" label="End a feud" icon="flame" />}
        <FetchButton class="btn small" url={roomUrl("booth/advice")} show={(advice: Advice) => <Tips {...advice} />}>
          <Face label="Advice" icon="info" />
        </FetchButton>
        <Tool action="edit_settings" label="Settings" icon="settings" />
      </div>
      <details id="mythic" hidden={!promotion.mythic.length}>
        <summary>
          Mythic boxes · {promotion.mythic.filter(({ ticked }) => ticked).length} of {promotion.mythic.length}
        </summary>
        <MythicBoxes />
      </details>
      {timed.length > 0 && (
        <details id="timed" open={timed.length <= 3}>
          <summary>Effects in play · {timed.length}</summary>
          <ul class="list">
            {timed.map((offer) => (
              <li key={offer.id} class="row nowrap">
                <p class="grow small">{offer.hint || "It involves a surprise."}</p>
                <OfferControl offer={offer} class="ghost small" />
              </li>
            ))}
          </ul>
        </details>
      )}
      {results.length > 0 && (
        <details id="lasting" open={results.length <= 3}>
          <summary>Lasting results · {results.length}</summary>
          <ul class="list">
            {results.map(([id, text]) => (
              <li key={id} id={`lasting-${id}`} class="row nowrap">
                <p class="grow small">{text}</p>
                <ActionButton action="end_lasting" item={id} warning={`End this now? ${text}.`} class="btn ghost small">
                  End it
                </ActionButton>
              </li>
            ))}
          </ul>
        </details>
      )}
      {(live || episode.phase === "opening") && (
        <EndEpisodeButton class="btn ghost small">
          <Face label="Go off the air" icon="pause" />
        </EndEpisodeButton>
      )}
    </section>
  );
}
