// Dialogs. A fetched one lives outside every panel, so no update touches it.
//   data-fetch="URL"         opens that HTML; data-args (JSON) fills in its fields
//   data-module="URL"        in that HTML, a script to load first
//   data-form="OFFER_ID"     the same for an offer's form, with data-act-for
//   data-open="ID"           opens a <dialog> of the page        data-close   closes the one it is in
import { make, on, toast, updated } from "./dom.js";
import { fillFields, readArgs } from "./fields.js";
import { request } from "./request.js";

const refused = new Map();

function show(dialog) {
  document.body.append(dialog);
  dialog.addEventListener("close", () => {
    dialog.remove();
    updated();
  });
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

/** The table may move on while a form is open. If it is closed on a refusal, what was entered is there next time. */
function keepIfRefused(dialog) {
  const form = dialog.querySelector("form[data-action]");
  if (!form) return;
  const { action, item, actFor } = form.dataset;
  // Someone whose Gimmick was taken brings their name and look to the next one.
  const key = [action, action === "make_wrestler" ? "" : item, actFor].join();
  const entered = new Set();
  dialog.addEventListener("input", ({ target }) => entered.add(target.closest("[data-field]")?.dataset.field));
  fillFields(dialog, refused.get(key) ?? {});
  refused.delete(key);
  dialog.addEventListener("close", () => {
    if (!dialog.querySelector(".form-error:not(:empty)")) return;
    refused.set(key, Object.fromEntries(Object.entries(readArgs(dialog)).filter(([name]) => entered.has(name))));
  });
}

/** Fetch the server's HTML into a new dialog. */
export async function openDialog(url, args = {}) {
  const dialog = make("dialog", { class: "sheet" });
  dialog.innerHTML = await (await request(url)).text();
  const script = dialog.querySelector("[data-module]")?.dataset.module;
  if (script) await import(script);
  dialog.setAttribute("aria-label", dialog.querySelector("h2")?.textContent ?? "Form");
  show(dialog);
  fillFields(dialog, args);
  keepIfRefused(dialog);
  updated();
  return dialog;
}

function formAddress({ form, actFor }) {
  const query = actFor ? `?for=${encodeURIComponent(actFor)}` : "";
  return `/r/${document.body.dataset.room}/form/${encodeURIComponent(form)}${query}`;
}

on("click", "[data-fetch], [data-form]", async (button) => {
  if (button.hasAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", "true");
  try {
    await openDialog(button.dataset.fetch ?? formAddress(button.dataset), JSON.parse(button.dataset.args ?? "{}"));
  } catch (refusal) {
    toast(refusal.message, "danger");
  } finally {
    button.removeAttribute("aria-busy");
  }
});

on("click", "[data-open]", (button) => document.getElementById(button.dataset.open).showModal());
on("click", "dialog [data-close]", (button) => button.closest("dialog").close());
