// Buttons that several parts of the booth have.
import type { Offer } from "../generated/engine";
import { apiUrl, classes } from "../kit/browser";
import { ApiButton, Face, TaskButton, type TaskProps } from "../kit/buttons";
import { offerUrl, useBarred } from "../kit/forms/offers";
import { send } from "../kit/live/screen";
import { type Args, getJson } from "../kit/requests";

/** Fetches the offer of an action and answers it at once, so that the screen need not carry it. */
export async function perform(action: string, item = "", args: Args = {}): Promise<void> {
  const offer = await getJson<Offer>(offerUrl({ action, item }));
  await send({ offer: offer.id, args, act_for: null });
}

export function ActionButton({ action, item, ...rest }: TaskProps & { action: string; item: string }) {
  if (useBarred(action)) return null;
  return <TaskButton {...rest} data-action={action} data-item={item} task={() => perform(action, item)} />;
}

export function BookItForMe({ class: look, note }: { class: string; note?: string }) {
  return (
    <ApiButton
      class={classes("btn", look)}
      url={apiUrl("book-it")}
      done="The card is booked. Change anything you like."
    >
      <Face label="Book it for me" note={note} icon="bolt" />
    </ApiButton>
  );
}
