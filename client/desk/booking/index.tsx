// The booking dialog, for a `plan`, `edit_plan` or `start_now` offer.
import "./booking.css";
import type { BookingForm } from "../../generated/desk";
import { classes, roomUrl } from "../../kit/browser";
import { Face, FetchButton, type TaskProps } from "../../kit/buttons";
import type { Args } from "../../kit/requests";
import { BookingDialog } from "./BookingDialog";

export interface BookingButtonProps extends Omit<TaskProps, "form" | "label"> {
  /** "plan" or "start_now", with an `item` of "match" or "segment"; or "edit_plan", with the plan's id. */
  action: string;
  item: string | number;
  /** Fills in the form. */
  args?: Args;
  /** Children take the place of these three. A class of "square" shows only the icon. */
  label?: string;
  note?: string;
  icon?: string;
}

export function BookingButton(props: BookingButtonProps) {
  const { action, item, args = {}, label = "", note, icon, class: look = "", children, ...rest } = props;
  const looks = look.split(" ");
  const square = looks.includes("square");
  const url = roomUrl(`data/booking/${action}`, { item: String(item), episode: String(args.episode ?? "") });
  return (
    <FetchButton
      tooltip={square ? label : undefined}
      {...rest}
      class={classes(!looks.includes("btn") && "btn", look)}
      data-action={action}
      data-item={item}
      url={url}
      show={(booking: BookingForm) => <BookingDialog fetched={booking} url={url} initial={args} />}
    >
      {children ?? <Face label={label} note={note} icon={icon} square={square} />}
    </FetchButton>
  );
}
