// Buttons that do something other than answer an offer.
import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { type Manner, useAttempt } from "./attempt";
import { classes } from "./browser";
import { openDialog } from "./Dialog";
import { Icon } from "./Icon";
import { type Args, callApi, getJson } from "./requests";
import { toast } from "./toasts";
import { signed } from "./words";

export type ButtonProps = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "title"> & { class?: string };

export interface FaceProps {
  label: string;
  note?: string | null;
  bonus?: number | null;
  icon?: string;
  /** Shows only the icon. */
  square?: boolean;
}

/** The inside of a button. */
export function Face({ label, note, bonus, icon, square }: FaceProps) {
  return (
    <>
      {icon && <Icon name={icon} />}
      <span class={square ? "sr-only" : "btn-text"}>
        {label}
        {note && " "}
        {note && <span class="btn-note">{note}</span>}
      </span>
      {bonus != null && " "}
      {bonus != null && <span class="bonus">{signed(bonus)}</span>}
    </>
  );
}

export type TaskProps = ButtonProps & Manner & { tooltip?: string };

/** Runs `task` once a press, and shows why if it fails. */
export function TaskButton({ task, warning, title, done, stay, tooltip, ...rest }: TaskProps & { task(): unknown }) {
  const attempt = useAttempt();
  return (
    <button
      type="button"
      {...rest}
      class={rest.class ?? "btn"}
      title={tooltip}
      onClick={({ currentTarget }) =>
        attempt(currentTarget, task, { warning, title: title ?? currentTarget.textContent?.trim(), done, stay })
      }
    />
  );
}

export function ApiButton({ url, method, args, ...rest }: TaskProps & { url: string; method?: string; args?: Args }) {
  return <TaskButton {...rest} data-api={url} task={() => callApi(url, args, method)} />;
}

/** Fetches JSON, then opens the `Dialog` that `show` makes of it. With `stay={false}`, in place of the one it is in. */
export function FetchButton<T>({ url, show, ...rest }: TaskProps & { url: string; show(data: T): ComponentChildren }) {
  const task = async () => openDialog(show(await getJson<T>(url)));
  return <TaskButton stay {...rest} aria-haspopup="dialog" task={task} />;
}

/** Opens a `Dialog` that needs nothing fetched. */
export function DialogButton({ dialog, ...rest }: TaskProps & { dialog: ComponentChildren }) {
  return <TaskButton stay {...rest} aria-haspopup="dialog" task={() => openDialog(dialog)} />;
}

/** Plain HTTP has no clipboard API, so this copies a selection. In a modal dialog, only the dialog can hold one. */
export function copyText(text: string, button: HTMLElement): void {
  const source = Object.assign(document.createElement("textarea"), {
    className: "sr-only",
    readOnly: true,
    value: text,
  });
  button.after(source);
  source.focus({ preventScroll: true });
  source.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  source.remove();
  button.focus();
  toast(copied ? "Copied." : `Copy this by hand: ${text}`, copied ? "good" : "");
}

export function CopyButton({
  text,
  label = "Copy link",
  class: look,
}: {
  text: string;
  label?: string;
  class?: string;
}) {
  return (
    <button
      type="button"
      class={classes("btn", look)}
      data-copy={text}
      onClick={(event) => copyText(text, event.currentTarget)}
    >
      <Icon name="copy" />
      {label}
    </button>
  );
}
