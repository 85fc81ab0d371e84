// The editor's page: keeps the draft, previews it as it changes, tests it and saves it.
import { callApi } from "../api.js";
import { confirmFirst } from "../dialogs.js";
import { all, make, on, recall, remember } from "../dom.js";
import { showTab } from "../tabs.js";
import { box } from "./controls.js";
import { Desk } from "./desk.js";

const PAUSE = 250;
const byId = (id) => document.getElementById(id);
const setup = JSON.parse(byId("editor").dataset.setup);
const library = `/r/${document.body.dataset.room}/content`;
const api = `/api/rooms/${document.body.dataset.room}/content`;
const draftKey = `draft:${location.pathname}${location.search}`;

const kept = JSON.parse(recall(draftKey) || "null");
const desk = new Desk(byId("form"), setup, kept ?? structuredClone(setup.draft), {
  fetchEntry: (section, key, copy) => callApi(`${api}/draft?${new URLSearchParams({ section, key, copy })}`, {}, "GET"),
  changed,
});
let [timer, asked, problems, triedToSave, clash] = [0, 0, [], false, ""];

function changed() {
  const untouched = JSON.stringify(desk.draft.content) === desk.original && !desk.draft.give.length;
  remember(draftKey, untouched ? "" : JSON.stringify(desk.draft));
  byId("refusal").replaceChildren();
  byId("editor").setAttribute("data-stale", "");
  markProblems();
  clearTimeout(timer);
  timer = setTimeout(preview, PAUSE);
}

// The preview

async function preview() {
  clearTimeout(timer);
  const mine = ++asked;
  const answer = await callApi(`${api}/preview`, desk.sent).catch((refusal) => ({ failed: refusal.message }));
  if (mine !== asked) return;
  if (answer.failed) return byId("standing").replaceChildren(answer.failed);
  ({ problems, clash } = answer);
  byId("editor").removeAttribute("data-stale");
  if (answer.html) byId("preview").innerHTML = answer.html;
  const open = desk.draft.open?.[0] === "moves" ? desk.draft.open[1] : null;
  for (const card of all("[data-card]", byId("preview"))) card.hidden = Boolean(open) && card.dataset.card !== open;
  listProblems();
  markProblems();
  offerTests(answer.tests, open);
}

function listProblems() {
  const count = problems.length;
  const rows = problems.map((problem, at) =>
    box("button", { type: "button", class: "problem-link", "data-problem": at }, problem.where && make("b", {}, problem.where), problem.message),
  );
  byId("problems").replaceChildren(...(count ? [make("p", { class: "eyebrow gold" }, "Before you can save"), ...rows] : []));
  byId("standing").replaceChildren(count ? `${count} ${count === 1 ? "thing" : "things"} to fix` : "Ready to save");
  byId("standing").className = `grow small toned ${count ? "gold" : "good"}`;
}

/** The control or row that is nearest to a problem. */
function nearest(path) {
  const drawn = all("[data-row], [data-path]", desk.root);
  for (let end = path.length; end > 2; end--) {
    const id = path.slice(0, end).join(".");
    const found = drawn.find(({ dataset }) => (dataset.row ?? dataset.path) === id);
    if (found) return found;
  }
}

function markProblems() {
  for (const old of all(".problem", desk.root)) old.remove();
  for (const old of all("[aria-invalid]", desk.root)) old.removeAttribute("aria-invalid");
  for (const { path, message } of problems) {
    // Nobody needs telling that a box is empty before they have had the chance to fill it.
    const element = triedToSave || !["name", "text", "phrase"].includes(path.at(-1)) ? nearest(path) : null;
    if (!element) continue;
    if (element.matches("input, select, textarea")) element.setAttribute("aria-invalid", "true");
    const note = make("p", { class: "problem" }, message);
    if (element.matches(".rule, .result, .choice")) element.append(note);
    else (element.closest(".line, .sentence:not(.line *), label") ?? element).after(note);
  }
}

function goTo({ path }) {
  showTab("editor", "write");
  if (path.length < 2 || !desk.content.at(path[0], path[1]).stored) return;
  desk.reshape(() => void desk.open(path[0], path[1]));
  const element = nearest(path);
  for (let fold = element?.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  (element?.matches("input, select, textarea") ? element : element?.querySelector("input, select, textarea"))?.focus();
  element?.scrollIntoView({ block: "center" });
}

on("click", "[data-problem]", (link) => goTo(problems[link.dataset.problem]));

// Test rolls and simulated runs

let trial = null;

function offerTests(tests, open) {
  const choice = byId("trial-move");
  const wanted = [open, choice.value].find((key) => key in tests);
  choice.replaceChildren(...Object.entries(tests).map(([value, name]) => make("option", { value }, name)));
  if (wanted) choice.value = wanted;
  byId("trial").hidden = byId("to-trial").hidden = !choice.options.length;
  byId("trial-move-field").hidden = choice.options.length < 2;
}

/** Shows the server's answer, or its refusal. */
async function show(button, holder, url, body) {
  if (button.hasAttribute("aria-busy")) return null;
  button.setAttribute("aria-busy", "true");
  try {
    const answer = await callApi(url, body);
    holder.innerHTML = answer.html;
    return answer;
  } catch (refusal) {
    holder.replaceChildren(make("p", { class: "form-error" }, refusal.message));
    return null;
  } finally {
    button.removeAttribute("aria-busy");
    holder.scrollIntoView({ block: "nearest" });
  }
}

async function test(next) {
  const answer = await show(byId("trial-roll"), byId("trial-result"), `${api}/test-roll`, next);
  if (answer) trial = { ...next, dice: answer.dice };
}

on("click", "#to-trial", () => {
  showTab("editor", "preview");
  byId("trial-roll").focus();
  byId("trial").scrollIntoView({ block: "center" });
});
on("click", "#trial-roll", () => {
  const total = Number(byId("trial-dice").value);
  const dice = total ? [Math.ceil(total / 2), Math.floor(total / 2)] : [];
  test({ draft: structuredClone(desk.sent), move: byId("trial-move").value, bonus: Number(byId("trial-bonus").value), dice, picks: [] });
});
on("click", "[data-trial-pick]", async (button) => {
  await test({ ...trial, picks: [...trial.picks, button.dataset.trialPick] });
  (byId("trial-result").querySelector("button:enabled") ?? byId("trial-roll")).focus({ preventScroll: true });
});
on("click", "#simulate", (button) => {
  if (!button.hasAttribute("aria-busy")) byId("simulation").replaceChildren(make("p", { class: "muted" }, "The bots are wrestling…"));
  show(button, byId("simulation"), `${api}/simulate`, desk.sent);
});

// Saving

on("click", "#save", async (button) => {
  if (button.hasAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", "true");
  triedToSave = true;
  try {
    await preview();
    if (problems.length) {
      const [first] = problems;
      goTo(first);
      throw new Error(`Not saved yet. ${first.where ? `${first.where}: ` : ""}${first.message}`);
    }
    const overwrite = Boolean(clash);
    if (overwrite && !(await confirmFirst(clash, "Save yours anyway?"))) throw new Error("Not saved. Your draft is still here.");
    const { key } = await callApi(api, { ...desk.sent, overwrite });
    remember(draftKey, "");
    remember("content-saved", `${desk.draft.section}.${key}`, "sessionStorage");
    location.assign(`${library}?show=${desk.draft.section}.${key}`);
  } catch (refusal) {
    byId("refusal").textContent = refusal.message;
    button.removeAttribute("aria-busy");
  }
});

on("click", "#discard", async () => {
  if (!(await confirmFirst("Everything that you have not saved here will be lost.", "Discard the draft"))) return;
  remember(draftKey, "");
  location.reload();
});

// Going back to a page that was saved must not bring its draft back, to be saved a second time.
window.addEventListener("pageshow", (event) => event.persisted && location.reload());

byId("restored").hidden = !kept;
showTab("editor", "write");
desk.draw();
preview();
