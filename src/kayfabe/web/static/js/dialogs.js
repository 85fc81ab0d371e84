// Dialogs.
//   data-fetch="URL"         opens that HTML
//   data-open="ID"           opens a <dialog> of the page        data-close   closes the one it is in
import { make, on, toast } from "./dom.js";
import { request } from "./request.js";

function show(dialog) {
  document.body.append(dialog);
  dialog.addEventListener("close", () => dialog.remove());
  dialog.showModal();
}

/** Resolves to whether the person went ahead. */
export function confirmFirst(warning, label) {
  const choice = (value, kind, text) => make("button", { class: `btn ${kind}`, value }, text);
  const buttons = make("form", { method: "dialog", class: "btn-row" }, choice("", "", "Go back"), choice("yes", "primary", "Go ahead"));
  const dialog = make(
    "dialog",
    { class: "sheet", role: "alertdialog", "aria-label": label || "Are you sure?", "aria-describedby": "warning" },
    make("div", { class: "sheet-head" }, make("h2", {}, label || "Are you sure?")),
    make("div", { class: "stack" }, make("p", { id: "warning" }, warning), buttons),
  );
  show(dialog);
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}

/** Fetch the server's HTML into a new dialog. */
export async function openDialog(url) {
  const dialog = make("dialog", { class: "sheet" });
  dialog.innerHTML = await (await request(url)).text();
  dialog.setAttribute("aria-label", dialog.querySelector("h2")?.textContent ?? "Form");
  show(dialog);
  return dialog;
}

on("click", "[data-fetch]", async (button) => {
  if (button.hasAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", "true");
  try {
    await openDialog(button.dataset.fetch);
  } catch (refusal) {
    toast(refusal.message, "danger");
  } finally {
    button.removeAttribute("aria-busy");
  }
});

on("click", "[data-open]", (button) => document.getElementById(button.dataset.open).showModal());
on("click", "dialog [data-close]", (button) => button.closest("dialog").close());
