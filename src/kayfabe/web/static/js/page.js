// What every page does that is not a live screen.
//   data-copy="TEXT"   copies it        data-print   prints the page
import "./api.js";
import "./dialogs.js";
import { make, on, toast } from "./dom.js";

// Plain HTTP has no clipboard API, so this copies a selection. Inside a modal dialog, only the dialog can hold one.
on("click", "[data-copy]", (button) => {
  const source = make("textarea", { class: "sr-only", readonly: "" }, button.dataset.copy);
  button.after(source);
  source.focus({ preventScroll: true });
  source.setSelectionRange(0, source.value.length);
  const copied = document.execCommand("copy");
  source.remove();
  button.focus();
  toast(copied ? "Copied." : `Copy this by hand: ${button.dataset.copy}`, copied ? "good" : "");
});

on("click", "[data-print]", () => window.print());
