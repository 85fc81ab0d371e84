// Keeps a recap's unsaved edits in the browser. An iPhone gives no warning before it leaves or discards a page.
import { recall, remember } from "../kit/browser";

function keep(form: HTMLFormElement, text: HTMLTextAreaElement, notice: HTMLElement): void {
  const key = `unsaved:${location.pathname}`;
  const forget = () => remember(key, "");
  const kept = recall(key);
  if (kept && kept !== text.defaultValue) {
    text.value = kept;
    notice.hidden = false;
  }
  text.addEventListener("input", () => remember(key, text.value));
  form.addEventListener("kayfabe:done", forget);
  form.addEventListener("reset", () => {
    forget();
    notice.hidden = true;
  });
}

const text = document.querySelector<HTMLTextAreaElement>(".recap-editor textarea");
const notice = document.getElementById("unsaved");
if (text?.form && notice) keep(text.form, text, notice);
