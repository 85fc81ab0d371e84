// Uploads. Each sends the file itself as the request's body.
//   form[data-preview-roster="URL"]   form[data-sign-roster]   form[data-import-promotion]
import { on } from "./dom.js";
import { request } from "./request.js";
import { submit } from "./submit.js";

const preview = document.getElementById("roster-preview");

async function upload(url, body, headers = {}) {
  // A file that was saved again since it was chosen can no longer be read, and fetch would blame the network.
  if (body instanceof File) {
    await body.slice(0, 1).arrayBuffer().catch(() => {
      throw new Error("That file has changed, or cannot be read. Choose it again.");
    });
  }
  return request(url, { method: "POST", body, headers: { "Content-Type": "application/octet-stream", ...headers } });
}

function show(content) {
  preview.replaceChildren(content);
  preview.focus({ preventScroll: true });
  preview.scrollIntoView();
}

let previewed;

async function showPreview(form, body, encoding = "") {
  const html = await (await upload(`${form.dataset.previewRoster}?encoding=${encoding}`, body)).text();
  previewed = body;
  show(document.createRange().createContextualFragment(html));
}

on("submit", "[data-preview-roster]", async (form, event) => {
  event.preventDefault();
  const pasted = form.elements.rows.value;
  // Choosing a file previews it and clears the form, and people press Preview after that.
  const body = form.elements.file.files[0] ?? (pasted || (previewed instanceof File && previewed));
  await submit(form, event.submitter, async () => {
    preview.replaceChildren();
    if (!body) throw new Error("Choose a file, or paste some rows.");
    await showPreview(form, body);
  });
  form.elements.rows.value ||= pasted; // `submit` clears a form, but these rows may still need mending.
});

// Choosing the same file again, once it is mended, must count as a change.
on("click", "[data-preview-roster] [type=file]", (input) => (input.value = ""));

on("change", "[data-encoding]", ({ value }) => {
  const form = document.querySelector("[data-preview-roster]");
  submit(form, null, () => {
    preview.replaceChildren();
    return showPreview(form, previewed, value);
  });
});

on("change", "[data-preview-roster] [type=file]", ({ files, form }) => {
  if (files.length) form.requestSubmit();
});

on("input", "[data-preview-roster] textarea", ({ form }) => {
  form.elements.file.value = "";
  preview.replaceChildren();
});

on("kayfabe:done", "[data-sign-roster]", () => show(preview.querySelector("template").content));

on("submit", "[data-import-promotion]", (form, event) => {
  event.preventDefault();
  submit(form, event.submitter, async () => {
    const key = { "X-Host-Key": encodeURIComponent(form.elements.host_key?.value ?? "") };
    const seated = await (await upload("/api/imports", form.elements.file.files[0], key)).json();
    location.assign(seated.go);
  });
});
