// A form that edits something sends only what was changed, with the values that were changed from.
//   data-shown   on the form: its fields' values when it was opened, as JSON
import { readArgs } from "./fields.js";

/** The `args` and `shown` of a form's command. */
export function readChanges(form) {
  const args = readArgs(form);
  if (!form.dataset.shown) return { args, shown: {} };
  const shown = JSON.parse(form.dataset.shown);
  const changed = Object.keys(args).filter((name) => JSON.stringify(args[name]) !== JSON.stringify(shown[name]));
  const only = (values) => Object.fromEntries(changed.map((name) => [name, values[name]]));
  return { args: only(args), shown: only(shown) };
}

/** A refusal has named these present values, so saving again replaces them. */
export function noteClash(form, present) {
  form.dataset.shown = JSON.stringify({ ...JSON.parse(form.dataset.shown), ...present });
}
