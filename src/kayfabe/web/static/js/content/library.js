// The library of content.
//   data-then="TEXT"       once its call is done, the page reloads and says this
//   form[data-command]     answers that offer with its fields
import { callApi } from "../api.js";
import { all, make, on, recall, remember, toast } from "../dom.js";
import { submit } from "../submit.js";
import { showTab } from "../tabs.js";

const byId = (id) => document.getElementById(id);

/** Reads a note that the last page left, once. */
function takeNote(key) {
  const note = recall(key, "sessionStorage");
  remember(key, "", "sessionStorage");
  return note;
}

on("kayfabe:done", "[data-then]", (source) => {
  remember("content-done", source.dataset.then, "sessionStorage");
  location.reload();
});

on("submit", "form[data-command]", (form, event) => {
  event.preventDefault();
  const command = { offer: form.dataset.command, args: Object.fromEntries(new FormData(form)) };
  submit(form, event.submitter, () => callApi(`/api/rooms/${document.body.dataset.room}/commands`, command));
});

on("input", "[data-filter]", (box) => {
  const wanted = box.value.toLowerCase().split(/\s+/);
  for (const tile of all("[data-words]", box.nextElementSibling)) {
    tile.hidden = !wanted.every((word) => tile.dataset.words.toLowerCase().includes(word));
  }
});

on("change", "#import [type=file]", async ({ form, files }) => {
  const [file] = files;
  byId("import-go").hidden = true;
  byId("import-preview").replaceChildren();
  form.querySelector(".form-error").replaceChildren();
  if (!file) return;
  const reading = await callApi(form.dataset.preview, new FormData(form)).catch((refusal) => ({ failed: refusal.message }));
  if (file !== form.file.files[0]) return;
  if (reading.failed) byId("import-preview").append(make("p", { class: "notice danger" }, reading.failed));
  else byId("import-preview").innerHTML = reading.html;
  byId("import-go").hidden = !reading.importable;
  // Choosing the same file again, once it is mended, must count as a change.
  if (!reading.importable) form.reset();
});

const [done, saved] = [takeNote("content-done"), takeNote("content-saved")];
const tile = all("[data-entry]").find((each) => each.dataset.entry === saved);
if (done) toast(done, "good");
if (tile) {
  showTab("content", tile.closest("[role=tabpanel]").id.replace("pane-content-", ""));
  tile.classList.add("urgent");
  tile.scrollIntoView({ block: "nearest" });
  toast(`${tile.querySelector("h3").textContent} is saved.`, "good");
}
