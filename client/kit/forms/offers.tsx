// Any offer, as a button. One that is missing draws nothing.
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Offer } from "../../generated/engine";
import type { Button } from "../../generated/table";
import { classes, roomUrl } from "../browser";
import { Face, FetchButton, TaskButton, type TaskProps } from "../buttons";
import { Dialog } from "../Dialog";
import { send } from "../live/screen";
import type { Args } from "../requests";
import { ChoiceButtons } from "./ChoiceButtons";
import { OfferForm, type OfferFormProps } from "./OfferForm";
import { startsWithSurprise } from "./Surprises";
import { fieldOf } from "./state";

type Offered = Offer | Button;

export const findOffers = <O extends Offered>(offers: O[], action: string) =>
  offers.filter((each) => each.action === action);
export const isOpen = (offer: Offered | null | undefined) => offer != null && offer.why_not == null;

export interface OfferButtonProps extends Omit<TaskProps, "form" | "label"> {
  offer: Offered | null | undefined;
  args?: Args;
  label?: string;
  /** A class of "action" makes a tall button, whose note is the offer's hint. "square" shows only the icon. */
  note?: string;
  icon?: string;
  actFor?: string | null;
}

/** The attributes and the face that both kinds of button have. */
function looks(
  offer: Offered,
  { class: look = "", label = offer.label, note, icon, args, disabled }: OfferButtonProps,
) {
  const [square, tall] = ["square", "action"].map((name) => look.split(" ").includes(name));
  const said = offer.why_not ?? note ?? (tall ? offer.hint : "");
  return {
    class: classes("btn", look, offer.urgent && "urgent"),
    disabled: disabled || !isOpen(offer),
    tooltip: square ? (offer.why_not ?? label) : undefined,
    "data-offer": offer.id,
    "data-action": offer.action,
    "data-item": offer.item ?? "",
    "data-args": args && JSON.stringify(args),
    children: <Face label={label} note={said} bonus={offer.bonus} icon={icon} square={square} />,
  };
}

/** One tap answers it, with its defaults and `args`. */
export function OfferButton(props: OfferButtonProps & { onDone?(): void }) {
  const { offer, args = {}, label, note, icon, actFor = null, onDone, ...rest } = props;
  if (!offer) return null;
  const task = () => send({ offer: offer.id, args, act_for: actFor }).then(onDone);
  return <TaskButton warning={offer.warning} title={offer.label} {...rest} {...looks(offer, props)} task={task} />;
}

export interface Opening {
  /** Draws the fetched offer in place of `OfferDialog`. */
  show?(offer: Offer): ComponentChildren;
  /** More for that dialog's form. */
  form?: Partial<OfferFormProps>;
}

/** Where to fetch the seat's offer of an action, with its form. */
export const offerUrl = (
  { action, item, by }: { action: string; item?: string; by?: string | null },
  actFor?: string | null,
) => roomUrl(`data/offer/${action}`, { item, by, for: actFor });

/** Opens its form in a dialog, filled in with `args`. */
export function OfferOpener(props: OfferButtonProps & Opening) {
  const { offer, args, label, note, icon, actFor, show, form, ...rest } = props;
  if (!offer) return null;
  const dialog = show ?? ((whole: Offer) => <OfferDialog offer={whole} initial={args} actFor={actFor} {...form} />);
  return <FetchButton {...rest} {...looks(offer, props)} url={offerUrl(offer, actFor)} show={dialog} />;
}

/** The opener if the offer has a form, or else the button. */
export function OfferControl({ show, form, ...props }: OfferButtonProps & Opening) {
  const { offer, args = {} } = props;
  const asks =
    offer && ("has_form" in offer || ("fields" in offer && offer.fields?.some(({ name }) => !(name in args))));
  return asks ? <OfferOpener {...props} show={show} form={form} /> : <OfferButton {...props} />;
}

type FormButtonProps = Omit<TaskProps, "form"> &
  Opening & { action: string; item?: string; args?: Args; actFor?: string | null };

/** The actions that this seat may not use tonight. A button that fetches the offer of one draws nothing. */
export const Barred = createContext<string[] | undefined>(undefined);
export const useBarred = (action: string) => useContext(Barred)?.includes(action) ?? false;

/** As `OfferOpener`, for an offer that is nearly always there, so that the screen need not carry it. */
export function FormButton({ action, item, args, actFor, show, form, ...rest }: FormButtonProps) {
  if (useBarred(action)) return null;
  const dialog = show ?? ((offer: Offer) => <OfferDialog offer={offer} initial={args} actFor={actFor} {...form} />);
  return (
    <FetchButton
      {...rest}
      data-action={action}
      data-item={item ?? ""}
      url={offerUrl({ action, item }, actFor)}
      show={dialog}
    />
  );
}

export const holdsSecret = ({ secret, fields = [] }: Offer) => secret || fields.some(startsWithSurprise);

export function OfferDialog(props: OfferFormProps) {
  const { offer } = props;
  const stat = fieldOf(offer, "stat");
  // "Edit" or "Table settings" is right for the button that opens a form, and wrong for the one that sends it.
  const label = props.label ?? (offer.edits && /^Edit\b| settings$/.test(offer.label) ? "Save changes" : undefined);
  return (
    <Dialog title={offer.secret ? "For your eyes only" : offer.label} covered={holdsSecret(offer)}>
      <div class="stack">
        {offer.secret && <h3>{offer.label}</h3>}
        {offer.hint && <p class="muted">{offer.hint}</p>}
        {stat?.choices?.[0]?.bonus == null ? (
          <OfferForm {...props} label={label} />
        ) : (
          <OfferForm {...props} skip={["stat"]}>
            <ChoiceButtons field={stat} odds />
          </OfferForm>
        )}
      </div>
    </Dialog>
  );
}
