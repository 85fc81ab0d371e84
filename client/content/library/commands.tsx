// The library's buttons and forms. Each changes something through the JSON API, and then the library is fetched again.
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Library } from "../../generated/content";
import type { Offer } from "../../generated/engine";
import { useAttempt } from "../../kit/attempt";
import { apiUrl, roomUrl } from "../../kit/browser";
import { TaskButton, type TaskProps } from "../../kit/buttons";
import { Complaint } from "../../kit/Dialog";
import { bodyOf } from "../../kit/forms/ApiForm";
import { type Args, callApi, getJson } from "../../kit/requests";

/** The library, once it has changed since the page was loaded. */
export const latest = signal<Library | null>(null);
let asked = 0;

export async function change(path: string, body?: Args | FormData): Promise<void> {
  await callApi(apiUrl(path), body);
  const mine = ++asked;
  const library = await getJson<Library>(roomUrl("data/content") + location.search);
  if (mine === asked) latest.value = library;
}

export function CommandButton({ offer, args = {}, ...rest }: TaskProps & { offer: string; args?: Args }) {
  return <TaskButton {...rest} task={() => change("commands", { offer, args })} />;
}

interface TextsFormProps {
  offer: Offer;
  label: string;
  done: string;
  id?: string;
  class: string;
  /** The class of the element that holds the fields. */
  layout: string;
  children?: ComponentChildren;
}

/** An offer whose fields are all text. */
export function TextsForm({ offer, label, done, layout, children, ...rest }: TextsFormProps) {
  const [reason, complain] = useState("");
  const attempt = useAttempt(complain);

  function submit(event: Event) {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    attempt(form, () => change("commands", { offer: offer.id, args: bodyOf(form) }), { done });
  }

  return (
    <form {...rest} onSubmit={submit}>
      {children}
      <div class={layout}>
        {offer.fields?.map(({ name, kind, label, high, required, default: value }) => {
          const box = { name, required, maxLength: high, defaultValue: String(value ?? "") };
          return (
            // biome-ignore lint/a11y/noLabelWithoutControl: it holds one of the two
            <label key={`${name} ${value}`} class="field">
              <span class="label">{label}</span>
              {kind === "text" ? <input {...box} placeholder={label} /> : <textarea {...box} />}
            </label>
          );
        })}
      </div>
      <Complaint reason={reason} />
      <div>
        <button type="submit" class="btn">
          {label}
        </button>
      </div>
    </form>
  );
}
