// What offers and API calls share: confirm, send once, then clear the form or show why not.
//   data-warning="TEXT"   is confirmed first        data-done="TEXT"   is toasted afterwards
//   data-stay             keeps the dialog open     "kayfabe:done" or "kayfabe:refused" bubbles from the source
import { confirmFirst } from "./dialogs.js";
import { make, toast } from "./dom.js";

export async function submit(source, submitter, deliver) {
  if (source.hasAttribute("aria-busy")) return;
  source.setAttribute("aria-busy", "true");
  const form = source.matches("form") ? source : null;
  const dialog = source.closest("dialog");
  const { warning, done, stay } = { ...source.dataset, ...submitter?.dataset };
  try {
    const button = submitter ?? (form ? null : source);
    if (warning && !(await confirmFirst(warning, source.dataset.label ?? button?.textContent.trim()))) return;
    form?.querySelector(".form-error")?.replaceChildren();
    const answer = await deliver();
    form?.reset();
    if (done) toast(done, "good");
    if (stay === undefined) dialog?.close();
    // A button that answered a prompt has left the page by now.
    (source.isConnected ? source : document.body).dispatchEvent(new CustomEvent("kayfabe:done", { bubbles: true, detail: answer }));
  } catch (refusal) {
    showReason(form, refusal.message);
    source.dispatchEvent(new CustomEvent("kayfabe:refused", { bubbles: true }));
  } finally {
    source.removeAttribute("aria-busy");
  }
}

function showReason(form, reason) {
  const holder = form?.getClientRects().length ? form : document.querySelector("dialog[open]");
  if (!holder) return toast(reason, "danger");
  const line = holder.querySelector(".form-error") ?? holder.appendChild(make("p", { class: "form-error", role: "alert" }));
  line.textContent = reason;
  line.scrollIntoView({ block: "nearest" });
}
