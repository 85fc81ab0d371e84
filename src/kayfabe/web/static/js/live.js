// A live screen: joins the socket to the page.
//   [data-offer] on a form or a button     sends that offer, with data-args (JSON) and data-act-for
//   form[data-autosubmit]                  is sent whenever a field changes
//   [data-param="NAME"]                    a button's value, or a control's, becomes that param; "" removes it
import "./attention.js";
import "./focus.js";
import "./missed.js";
import { on, toast } from "./dom.js";
import { noteClash, readChanges } from "./edits.js";
import { caughtUp, receivePanels } from "./morph.js";
import { connect, send, setParams } from "./socket.js";
import { submit } from "./submit.js";

const argsOf = (element) => JSON.parse(element?.dataset.args ?? "{}");

function answer(source, submitter) {
  const { args: fields, shown } = source.matches("form") ? readChanges(source) : { args: {} };
  const command = {
    offer: submitter?.dataset.offer ?? source.dataset.offer,
    args: { ...argsOf(source), ...fields, ...argsOf(submitter) },
    act_for: source.dataset.actFor ?? null,
    shown,
  };
  const refused = (refusal) => {
    if (refusal.present) noteClash(source, refusal.present);
    throw refusal;
  };
  return submit(source, submitter, () => send(command).then(caughtUp, refused));
}

on("submit", "form[data-offer]", (form, event) => {
  event.preventDefault();
  // Enter in a text box would otherwise choose the first of several buttons, and roll on a stat nobody picked.
  if (event.submitter?.matches("[data-no-default]")) return;
  answer(form, event.submitter);
});
on("click", "button[data-offer][type=button]", (button) => answer(button));

on("click", "button[data-param]", (button) => setParams({ [button.dataset.param]: button.value }));
on("input", ":is(input, select)[data-param]", (control) => {
  const value = control.type === "checkbox" && !control.checked ? "" : control.value;
  setParams({ [control.dataset.param]: value });
});

connect({
  panels: receivePanels,
  notice: toast,
  status(connected) {
    document.body.dataset.connection = connected ? "live" : "lost";
    document.getElementById("connection").textContent = connected ? "" : "Signal lost. Reconnecting…";
  },
});
