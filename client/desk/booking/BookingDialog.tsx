import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { BookingForm } from "../../generated/desk";
import type { Field } from "../../generated/engine";
import { Dialog } from "../../kit/Dialog";
import { Sides } from "../../kit/forms/builders";
import { FieldInput } from "../../kit/forms/fields";
import { OfferForm, SubmitButton } from "../../kit/forms/OfferForm";
import { startsWithSurprise } from "../../kit/forms/Surprises";
import { currentValue, fieldOf, useForm } from "../../kit/forms/state";
import { type Args, getJson } from "../../kit/requests";
import { Cast, CastPicker, Who } from "./Cast";
import { useVerdict } from "./check";
import { Finishes, Optional } from "./Finishes";
import { LadderButton } from "./Ladder";

const VERBS: Record<string, string> = {
  plan: "Put it on the card",
  plan_next: "Put it on the card",
  edit_plan: "Save",
  start_now: "Start it",
};

export function BookingDialog({ fetched, url, initial }: { fetched: BookingForm; url: string; initial: Args }) {
  const [booking, setBooking] = useState(fetched);
  const ladder = <LadderButton refetch={() => getJson<BookingForm>(url).then(setBooking)} />;
  const { offer, binding } = booking;
  const givenSurprise = offer.fields?.some((field) => startsWithSurprise({ ...field, default: initial[field.name] }));
  return (
    <Dialog title={offer.label} class="booking-sheet" covered={booking.sealed || givenSurprise}>
      <div class="booking stack">
        {binding.length > 0 && (
          <ul class="notice gold plain small" aria-label="What binds you">
            {binding.map((line) => (
              <li key={line}>{line}.</li>
            ))}
          </ul>
        )}
        <Cast.Provider value={booking.cast}>
          <OfferForm offer={offer} only={[]} initial={initial}>
            <Body booking={booking} ladder={ladder} />
          </OfferForm>
        </Cast.Provider>
      </div>
    </Dialog>
  );
}

function Body({ booking, ladder }: { booking: BookingForm; ladder: ComponentChildren }) {
  const { offer, edits } = useForm();
  const field = (name: string) => fieldOf(offer, name);
  const [sidesField, who, label, settles] = ["sides", "who", "label", "settles"].map(field);
  const sides = sidesField && (currentValue(sidesField, edits) as string[][]);
  const { problem, warnings, falls } = useVerdict(booking.falls);
  // A tournament match takes its sides from the bracket.
  const fixed = sidesField?.choices?.every(({ id }) => id.startsWith("winner-")) && sides?.length === 2;
  const refused = problem && !(sides && sides.length < 2);
  const notes = (
    <>
      <FieldInput field={field("notes")} />
      {Boolean(field("reason")?.default) && <FieldInput field={field("reason")} />}
    </>
  );
  return (
    <>
      <div class="booking-columns">
        <div class="stack">
          {sidesField && fixed && (
            <p class="fixture-sides">{sidesField.choices?.map(({ label }) => label).join(" vs. ")}</p>
          )}
          {sidesField && !fixed && (
            <fieldset class="field" data-field="sides" data-kind="sides">
              <Sides field={{ ...sidesField, label: "Who wrestles" }} picker={CastPicker} />
            </fieldset>
          )}
          <FieldInput field={field("kind")} style="segmented" />
          {who && <Who field={who} />}
        </div>
        <div class="stack">
          {sides ? (
            <MatchTerms sides={sides} falls={falls} notes={notes} ladder={ladder} />
          ) : (
            <>
              {label && <Billing field={label} styles={booking.styles} />}
              {notes}
            </>
          )}
          {settles?.choices?.length ? (
            <Drawer title="What you owe" summed={["settles"]} startOpen>
              <FieldInput field={settles} style="cards" />
            </Drawer>
          ) : null}
          <FieldInput
            field={field("episode")}
            style={(field("episode")?.choices?.length ?? 0) > 2 ? "select" : "segmented"}
          />
        </div>
      </div>
      <div class="booking-foot">
        <div class="stack tight" role="status" data-verdict>
          {(refused ? [problem] : warnings).map((text) => (
            <p key={text} class={`notice small ${refused ? "danger" : "gold"}`}>
              {text}
            </p>
          ))}
        </div>
        <SubmitButton label={VERBS[offer.action] ?? offer.label} class="primary block" />
      </div>
    </>
  );
}

interface TermsProps {
  sides: string[][];
  falls: number;
  notes: ComponentChildren;
  ladder: ComponentChildren;
}

function MatchTerms({ sides, falls, notes, ladder }: TermsProps) {
  const { offer } = useForm();
  const field = (name: string) => fieldOf(offer, name);
  const [title, control, announcer] = ["title", "control", "announcer"].map(field);
  return (
    <>
      <Finishes sides={sides} falls={falls} />
      {title?.choices?.length ? <Optional field={title} blank="No title" /> : null}
      <div>
        <Drawer title="Stipulations" summed={["stipulations"]}>
          <FieldInput field={field("stipulations")} style="cards" />
          {ladder}
        </Drawer>
        <Drawer title="Stakes" summed={["stakes"]}>
          <FieldInput field={field("stakes")} style="cards" />
        </Drawer>
        <Drawer title="Ringside" summed={["control", "announcer"]}>
          {control && <Optional field={control} blank="The first face" among={sides.flat()} />}
          {announcer && <Optional field={announcer} blank="Creative" />}
        </Drawer>
        <Drawer title="Billing and notes" summed={["label"]}>
          <FieldInput field={field("label")} />
          {notes}
        </Drawer>
      </div>
    </>
  );
}

interface DrawerProps {
  title: string;
  /** The fields whose values are named beside the title. */
  summed: string[];
  /** Starts open if any of those fields has a value. */
  startOpen?: boolean;
  children: ComponentChildren;
}

function Drawer({ title, summed, startOpen, children }: DrawerProps) {
  const { offer, edits } = useForm();
  const chosen = summed
    .flatMap((name) => fieldOf(offer, name) ?? [])
    .flatMap((field) =>
      [currentValue(field, edits)].flat().map((value) => field.choices?.find(({ id }) => id === value)?.label ?? value),
    )
    .filter(Boolean);
  const [open] = useState(startOpen && chosen.length > 0);
  return (
    <details class="drawer" open={open}>
      <summary>
        {title}{" "}
        <span class="btn-note clip" data-chosen>
          {chosen.join(", ")}
        </span>
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}

/** A segment's billing, with the usual ones for its kind to tap. */
function Billing({ field, styles }: { field: Field; styles: Record<string, string[]> }) {
  const { offer, edits } = useForm();
  const kind = fieldOf(offer, "kind");
  const usual = (kind && styles[String(currentValue(kind, edits))]) ?? [];
  return <FieldInput field={{ ...field, choices: usual.map((label) => ({ id: label, label })) }} />;
}
