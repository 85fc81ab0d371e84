// The dialogs that more than one part of the booth opens.
import type { ComponentChildren } from "preact";
import type { CreativeMoves, Menu, SignOff } from "../generated/creative";
import type { Offer } from "../generated/engine";
import type { Button } from "../generated/table";
import { apiUrl, classes, roomUrl } from "../kit/browser";
import { ApiButton, Face, FetchButton, type TaskProps } from "../kit/buttons";
import { Dialog } from "../kit/Dialog";
import { OfferForm } from "../kit/forms/OfferForm";
import { OfferButton, OfferControl, OfferOpener, useBarred } from "../kit/forms/offers";
import { currentValue, fieldOf, useForm } from "../kit/forms/state";
import { Empty } from "../kit/furniture";
import type { Args } from "../kit/requests";
import { counted } from "../kit/words";

function Items({ offers }: { offers: Button[] }) {
  return (
    <>
      {offers.map((offer) => (
        <OfferControl key={offer.id} offer={offer} class={classes("action", offer.warning && "danger")} stay={false} />
      ))}
    </>
  );
}

type MenuProps = TaskProps & { name: string; heading: string; nothing: string; intro?: ComponentChildren };

/** Opens a list of offers, which makes way for the dialog of the one that is picked. */
export function MenuButton({ name, heading, nothing, intro, ...rest }: MenuProps) {
  const show = ({ offers, surprises }: Menu) => (
    <Dialog title={heading}>
      <div class="stack tight">
        {intro}
        <Items offers={offers} />
        {surprises.length > 0 && (
          <details class="surprises">
            <summary>Surprises ({surprises.length})</summary>
            <div class="stack tight">
              <Items offers={surprises} />
            </div>
          </details>
        )}
        {!offers.length && !surprises.length && <p class="muted">{nothing}</p>}
      </div>
    </Dialog>
  );
  return <FetchButton class="btn small" {...rest} url={roomUrl(`booth/${name}`)} show={show} />;
}

export function MakeWrestlerButton(props: TaskProps) {
  const intro = (
    <>
      <p class="muted">You play them from this screen, until a player takes them.</p>
      <ApiButton class="btn action primary" url={apiUrl("surprise-me")}>
        <Face label="Surprise me" note="A whole wrestler in one tap" icon="dice" />
      </ApiButton>
    </>
  );
  return (
    <MenuButton {...props} name="gimmicks" heading="Make a wrestler" nothing="No Gimmick is free." intro={intro} />
  );
}

/** Inside a form that has the fields which all of the moves share. */
function MoveList({ offers }: { offers: Offer[] }) {
  const { offer: shared, edits } = useForm();
  const fields = ["who", "line"].flatMap((name) => fieldOf(shared, name) ?? []);
  const args = Object.fromEntries(fields.map((field) => [field.name, currentValue(field, edits)]));
  return (
    <div class="stack tight">
      {/* A disabled first button stops Enter in the text box from making a move that nobody chose. */}
      <button type="submit" disabled hidden />
      {offers.map((offer) => {
        const shown = { offer, args, class: "action" };
        const done = `${offer.label}. Tell the table what happens.`;
        return fieldOf(offer, "other") ? (
          <OfferOpener key={offer.id} {...shown} form={{ done }} stay={false} />
        ) : (
          <OfferButton key={offer.id} {...shown} done={done} />
        );
      })}
    </div>
  );
}

function MakeAMove({ offers, hard, args }: { offers: Offer[]; hard: boolean; args?: Args }) {
  const [first] = offers;
  return (
    <Dialog title={hard ? "Make a Hard Move" : "Make a Soft Move"}>
      {first ? (
        <div class="stack">
          <p class="muted">
            {hard ? "It happens, and it hurts." : "Set something up, and ask what they do."} The table never hears the
            move's name.
          </p>
          <OfferForm
            id="creative-move"
            offer={{ ...first, item: "", why_not: null }}
            only={["who", "line"]}
            initial={args}
          >
            <MoveList offers={offers} />
          </OfferForm>
        </div>
      ) : (
        <Empty title="Nobody to make it on" text="No player has a wrestler yet." icon="person" />
      )}
    </Dialog>
  );
}

export function CreativeMoveButton({ kind, args, icon }: { kind: "soft" | "hard"; args?: Args; icon?: string }) {
  if (useBarred("creative_move")) return null;
  const hard = kind === "hard";
  return (
    <FetchButton
      class="btn small"
      url={roomUrl("booth/moves", { kind })}
      show={({ offers }: CreativeMoves) => <MakeAMove offers={offers} hard={hard} args={args} />}
    >
      <Face label={hard ? "Hard Move" : "Soft Move"} icon={icon} />
    </FetchButton>
  );
}

function EndEpisode({ offer, unaired, lapsing }: SignOff) {
  const cooling = fieldOf(offer, "cooling");
  const cools = Boolean(cooling?.choices?.length);
  return (
    <Dialog title="End the Episode">
      {offer ? (
        <div class="stack">
          {offer.hint && <p class="notice danger">{offer.hint}</p>}
          {unaired > 0 && <p class="notice gold">{counted(unaired, "segment")} on the card will not air.</p>}
          {lapsing > 0 && (
            <p class="notice gold">
              {counted(lapsing, "reminder")} on your to-do list will be cleared. Keep any that you still want first.
            </p>
          )}
          {cooling && (
            <p class="muted">
              {cools
                ? "Heat cools between wrestlers who had nothing to do with each other tonight."
                : "Every rivalry got some attention, so no Heat cools."}
            </p>
          )}
          <OfferForm offer={offer} only={cools ? ["cooling", "keep_heat"] : []} />
        </div>
      ) : (
        <p class="muted">The show is not on the air.</p>
      )}
    </Dialog>
  );
}

export function EndEpisodeButton(props: TaskProps) {
  if (useBarred("end_episode")) return null;
  const show = (signOff: SignOff) => <EndEpisode {...signOff} />;
  return <FetchButton {...props} data-action="end_episode" url={roomUrl("booth/end_episode")} show={show} />;
}
