// Whom the table is waiting for, the one obvious next step, undo, and the cues.

import { BookingButton } from "../desk/booking";
import type { Booth, OffAir, OnAir, Step } from "../generated/creative";
import type { Cue } from "../generated/engine";
import { classes, roomUrl } from "../kit/browser";
import { Face } from "../kit/buttons";
import { FormButton, isOpen, OfferButton, OfferControl, OfferOpener } from "../kit/forms/offers";
import { Icon } from "../kit/Icon";
import { useShow } from "../kit/live/screen";
import { TurnLine } from "../table/TurnLine";
import { BookItForMe } from "./controls";
import { CreativeMoveButton, EndEpisodeButton, MenuButton } from "./dialogs";
import { OneAtATime } from "./OneAtATime";

const STEP_ICONS: Record<string, string> = { ring_bell: "bell", reveal: "eye" };
const CUE_ICONS: Record<string, string> = { finish: "bell", entrant: "person", hard_move: "bolt", sack: "warning" };

function NextStep({ step: { offer, note, due } }: { step: Step }) {
  const look = classes("next-step action", due && "primary");
  if (offer.action === "end_episode" && isOpen(offer)) {
    return (
      <EndEpisodeButton class={`btn ${look}`}>
        <Face label={offer.label} note={note} icon="right" />
      </EndEpisodeButton>
    );
  }
  return (
    <OfferControl offer={offer} note={note || undefined} class={look} icon={STEP_ICONS[offer.action] ?? "right"} />
  );
}

function OnTheAir({ director: { steps, can_improvise } }: { director: OnAir }) {
  const [first, ...others] = steps;
  return (
    <>
      {first && <NextStep step={first} />}
      <div class="row tight director-also">
        {first?.offer.action === "ring_bell" && isOpen(first.offer) && (
          <FormButton action="ring_bell" class="btn small">
            Someone else starts
          </FormButton>
        )}
        {others.map(({ offer }) => (
          <OfferControl key={offer.id} offer={offer} class="small" />
        ))}
        {can_improvise && steps.some(({ offer }) => offer.action === "end_segment") && (
          <FormButton action="add_to_segment" class="btn small">
            Add someone
          </FormButton>
        )}
        {can_improvise && (
          <>
            <BookingButton action="start_now" item="match" class="btn small">
              <Face label="Match now" icon="plus" />
            </BookingButton>
            <BookingButton action="start_now" item="segment" class="btn small">
              <Face label="Segment now" icon="plus" />
            </BookingButton>
          </>
        )}
        <MenuButton name="angles" heading="Run an angle" nothing="The show is not on the air.">
          <Face label="Angle" icon="swap" />
        </MenuButton>
      </div>
    </>
  );
}

function OffTheAir({ next: { start, left_out, away }, booked }: { next: OffAir; booked: boolean }) {
  const { episode, promotion } = useShow();
  const aired = episode.number;
  const Start = aired || promotion.has_crowds ? OfferOpener : OfferButton;
  const readiness = left_out ? `Not on the card: ${left_out}` : "The card is ready";
  return (
    <>
      {aired > 0 && (
        <a class="btn action" href={roomUrl(`season/episode/${aired}`)}>
          <Face label="Read the recap" note={`Episode ${aired}, written from what you played`} icon="trophy" />
        </a>
      )}
      {!booked && <BookItForMe class="next-step action primary" />}
      {!booked && (
        <a class="btn action" href={roomUrl("desk")}>
          <Face label="Book it myself" note="At the desk" icon="desk" />
        </a>
      )}
      {booked && left_out && <BookItForMe class="action" note="Fills in the rest of the card" />}
      <Start
        offer={start}
        note={booked ? readiness : "With no card, making it up as you go"}
        class={classes("action", booked && "next-step primary")}
        icon="play"
      />
      {isOpen(start) && (away.length > 0 || !aired) && (
        <div class="row tight director-also">
          <FormButton action="start_episode" args={{ absent: away }} class="btn small">
            {away.length ? "Start without those who are not connected" : "Someone is missing tonight"}
          </FormButton>
        </div>
      )}
    </>
  );
}

export function Director({ screen: { undo, choices, off_air, card } }: { screen: Booth }) {
  const { episode, waiting } = useShow();
  const booked = Boolean(card?.order.length);
  const calling = waiting.pressing && waiting.creative ? String(waiting.prompt ?? waiting.kind) : undefined;
  const step = choices ? choices.director.steps.map(({ offer }) => offer.id).join() : `off the air, ${booked}`;
  return (
    <section id="director" class="card accent stack tight" aria-label="What happens next">
      <div id="status" class="stack tight">
        <div class="row nowrap between">
          <p class="director-state">
            <span class={classes("chip", episode.on_air && "solid heel")}>{episode.on_air ? "On air" : "Off air"}</span>{" "}
            <span class="eyebrow">Episode {episode.upcoming}</span>
          </p>
          {episode.number > 0 && <OfferButton offer={undo} class="ghost small undo" />}
        </div>
        {episode.on_air && <TurnLine text={waiting.text} call={calling} />}
      </div>
      <OneAtATime step={step}>
        {choices && <OnTheAir director={choices.director} />}
        {off_air && <OffTheAir next={off_air} booked={booked} />}
      </OneAtATime>
    </section>
  );
}

export function Cues({ cues }: { cues: Cue[] }) {
  return (
    <section id="cues" class="stack tight" aria-label="Cues" hidden={!cues.length}>
      {cues.map(({ kind, text, who, urged = true }) => (
        <div key={text} class={classes("cue row nowrap", urged && "gold")} data-cue={kind}>
          <Icon name={CUE_ICONS[kind] ?? "clock"} />
          <p class="grow">{text}</p>
          {kind === "hard_move" && <CreativeMoveButton kind="hard" args={{ who }} />}
          {kind === "off_screen" && <CreativeMoveButton kind="soft" args={{ who }} />}
        </div>
      ))}
    </section>
  );
}
