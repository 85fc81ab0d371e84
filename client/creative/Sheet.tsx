// The one wrestler's sheet that Creative has open. It is named in the address, so it stays live and outlasts a reload.
import type { OpenSheet, Dial as Reading } from "../generated/creative";
import type { Person, Public } from "../generated/table";
import { type ButtonProps, TaskButton } from "../kit/buttons";
import { Dialog } from "../kit/Dialog";
import { FormButton, OfferButton, OfferControl } from "../kit/forms/offers";
import { send, useShow } from "../kit/live/screen";
import { params, setParams } from "../kit/live/socket";
import { Secret } from "../kit/Secret";
import { counted } from "../kit/words";
import { BuildButton } from "../portraits/Builder";
import { NamePlate } from "../table/NamePlate";
import { StatBlock } from "../table/tracks";

export const playedBy = (show: Public, { bot, player }: Person) =>
  bot ? "A bot" : (show.players[player ?? ""]?.name ?? "No phone");

export function SheetButton({ who, ...rest }: ButtonProps & { who: string }) {
  return (
    <button type="button" class="pick" {...rest} aria-haspopup="dialog" onClick={() => setParams({ sheet: who })} />
  );
}

interface DialProps {
  /** For screen readers. */
  whose: string;
  dial: Reading;
  adjust(number: string, by: number): unknown;
}

export function Dial({ whose, dial: { number, label, value }, adjust }: DialProps) {
  const lowest = value === 0 && number !== "next_roll";
  return (
    <span class={`dial dial-${number.split(":")[0]}`} data-dial={number}>
      <TaskButton
        class=""
        aria-label={`Lower ${whose}: ${label}`}
        disabled={lowest}
        task={() => adjust(number, -1)}
        stay
      >
        −
      </TaskButton>
      <span>
        <b>{value}</b>
        <small>{label}</small>
      </span>
      <TaskButton class="" aria-label={`Raise ${whose}: ${label}`} task={() => adjust(number, 1)} stay>
        +
      </TaskButton>
    </span>
  );
}

function Dials({ sheet, dials, whose }: { sheet: OpenSheet; dials: Reading[]; whose: string }) {
  const adjust = (number: string, by: number) =>
    sheet.adjust && send({ offer: sheet.adjust.id, args: { number, by }, act_for: null });
  return (
    <div class="dials">
      {dials.map((dial) => (
        <Dial key={dial.number} whose={whose} dial={dial} adjust={adjust} />
      ))}
    </div>
  );
}

function AsCreative({ sheet: { person, as_creative } }: { sheet: OpenSheet }) {
  const active = person.status === "active";
  const theirs = { item: person.id, class: "btn small" };
  const hasPlayers = Object.keys(useShow().players).length > 0;
  return (
    <div class="btn-row">
      <FormButton action="edit_wrestler" {...theirs}>
        Edit the sheet
      </FormButton>
      <FormButton action="save_notes" {...theirs}>
        Private notes
      </FormButton>
      {active && (
        <FormButton action="add_idea" {...theirs}>
          Put an idea On Deck
        </FormButton>
      )}
      {as_creative.map((offer) => (
        <OfferButton key={offer.id} offer={offer} class="small" />
      ))}
      {active && hasPlayers && (
        <FormButton action="assign_wrestler" args={{ wrestler: person.id }} class="btn small">
          Give to a player
        </FormButton>
      )}
      {active && (
        <FormButton action="release" item={person.id} class="btn small danger">
          Let them go
        </FormButton>
      )}
    </div>
  );
}

export function Sheet({ sheet }: { sheet: OpenSheet | null }) {
  const show = useShow();
  if (!sheet || sheet.person.id !== params.value.sheet) return null;
  const { person, secret, heat, notes, as_wrestler } = sheet;
  return (
    <Dialog
      key={person.id}
      id="sheet-dialog"
      title={secret ? "A surprise" : person.name}
      covered={secret}
      onClose={() => setParams({ sheet: "" })}
    >
      <div id="open-sheet" class="stack">
        <NamePlate person={person} note={person.npw ? "" : playedBy(show, person)} />
        {!person.npw && <StatBlock stats={person.stats} />}
        {person.want && (
          <p class="small">
            <span class="label">Want</span> {person.want}
          </p>
        )}
        <Dials sheet={sheet} dials={sheet.dials} whose={person.name} />
        {heat.length > 0 && <h3 class="label">Heat toward</h3>}
        {heat.length > 0 && <Dials sheet={sheet} dials={heat} whose={`${person.name}'s Heat`} />}
        {notes && (
          <Secret label="Your notes">
            <p class="prewrap">{notes}</p>
          </Secret>
        )}
        {as_wrestler.length > 0 && (
          <>
            <h3 class="label">
              As {person.name}
              {person.advances > 0 && `, with ${counted(person.advances, "Advance")} to spend`}
            </h3>
            <div class="btn-row">
              {as_wrestler.map((offer) => (
                <OfferControl key={offer.id} offer={offer} actFor={person.id} class="small" />
              ))}
            </div>
          </>
        )}
        <h3 class="label">As Creative</h3>
        <AsCreative sheet={sheet} />
        <BuildButton person={person} class="btn small" />
      </div>
    </Dialog>
  );
}
