// A form of plain controls that is sent to the JSON API.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Manner, useAttempt } from "../attempt";
import { all } from "../browser";
import { Complaint } from "../Dialog";
import { type Args, callApi } from "../requests";

/** A form's named controls as JSON, or as multipart if it has a file. */
export function bodyOf(form: HTMLFormElement, args: Args = {}): Args | FormData {
  if (form.querySelector("[type=file]")) return new FormData(form);
  const body: Args = { ...args, ...Object.fromEntries(new FormData(form)) };
  for (const { name, checked } of all<HTMLInputElement>("[type=checkbox][name]", form)) body[name] = checked;
  for (const { name, value } of all<HTMLInputElement>("[type=number][name]", form))
    body[name] = value === "" ? null : Number(value);
  return body;
}

interface ApiFormProps<T> extends Manner {
  url: string;
  method?: string;
  args?: Args;
  /** It is sent whenever a control changes. */
  autosubmit?: boolean;
  onDone?(answer: T): void;
  id?: string;
  class?: string;
  children: ComponentChildren;
  /** The buttons, which come after any refusal. */
  footer?: ComponentChildren;
}

export function ApiForm<T>({
  url,
  method,
  args,
  autosubmit,
  onDone,
  id,
  class: look = "stack",
  children,
  footer,
  ...manner
}: ApiFormProps<T>) {
  const [reason, complain] = useState("");
  const attempt = useAttempt(complain);

  function submit(event: Event) {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    async function deliver() {
      const answer = await callApi<T>(url, bodyOf(form, args), method);
      form.reset();
      onDone?.(answer);
    }
    attempt(form, deliver, { stay: autosubmit, ...manner });
  }

  return (
    <form id={id} class={look} data-api={url} onSubmit={submit} onChange={autosubmit ? submit : undefined}>
      {children}
      <Complaint reason={reason} />
      {footer}
    </form>
  );
}
