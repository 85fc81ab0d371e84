// The season's pages are drawn once, so a correction draws them again.
//   data-then="URL"   where to go after it, if not here        data-guard   a form that warns before its edits are lost
//   form[data-preview="URL"]   lists what depends on a result, and cannot be sent until it has
import { callApi } from "./api.js";
import { all, make, on } from "./dom.js";

let unsaved = false;
on("input", "[data-guard]", () => (unsaved = true));
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());

document.addEventListener("kayfabe:done", ({ target }) => {
  unsaved = false;
  const next = new URL(target.closest("[data-then]")?.dataset.then ?? location.href, location.href);
  if (next.pathname !== location.pathname) return location.assign(next);
  history.replaceState(null, "", next);
  location.reload();
});

let previews = 0;
async function preview(form) {
  const [turn, confirm, effects] = [++previews, form.querySelector("button.primary"), form.querySelector("[data-effects]")];
  const { winner, method } = Object.fromEntries(new FormData(form));
  confirm.disabled = true;
  const answer = await callApi(form.dataset.preview, { winner, method }).catch((refusal) => refusal);
  if (turn !== previews) return;
  confirm.disabled = effects.hidden = answer instanceof Error;
  if (answer instanceof Error) return void (form.querySelector(".form-error").textContent = answer.message);
  const row = ({ kind, episode, text }) => make("li", {}, make("b", {}, kind === "belt" ? "Today" : episode ? `Ep. ${episode}` : "Day 1"), make("span", {}, text));
  const rows = answer.effects.length ? answer.effects.map(row) : [make("li", { class: "muted" }, "Nothing else depends on it.")];
  effects.querySelector("[data-summary]").textContent = `${answer.summary}.`;
  effects.querySelector("ul").replaceChildren(...rows);
  if (!form.querySelector(".form-error").textContent) rows[0].scrollIntoView({ block: "nearest" });
  form.elements.seen.value = answer.digest;
}
on("change", "form[data-preview]", (form) => {
  form.querySelector(".form-error").replaceChildren();
  preview(form);
});
on("kayfabe:refused", "form[data-preview]", preview);

document.getElementById(location.hash.slice(1))?.closest("details")?.setAttribute("open", "");

// Pointing at a wrestler, or tabbing to one, dims every arrow but theirs.
function highlight({ target }) {
  const who = target.closest?.(".heat-map .node")?.dataset.who;
  for (const arrow of all(".heat-map .arrow[data-from]")) {
    arrow.classList.toggle("dim", Boolean(who) && arrow.dataset.from !== who && arrow.dataset.to !== who);
  }
}
if (document.querySelector(".heat-map")) for (const type of ["pointerover", "focusin"]) document.addEventListener(type, highlight);
