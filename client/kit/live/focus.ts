// Keeps the keyboard's place. Focus goes to a new prompt of your own, and when the control that had it
// is gone, it goes to the nearest thing that is left and never back to the top of the page.
import { all } from "../browser";

let trail: HTMLElement[] = [];
let prompted: string | undefined;

const isShown = (element: Element) => element.isConnected && element.getClientRects().length > 0;
const isUsable = (element: Element | null | undefined | false): element is HTMLElement =>
  element instanceof HTMLElement && element !== document.body && isShown(element) && !element.matches(":disabled");

export function watchFocus(): void {
  document.addEventListener("focusin", (event) => {
    const path = event.composedPath().filter((each) => each instanceof HTMLElement);
    if (!path.some((each) => each.matches("dialog"))) trail = path.filter((each) => each.matches("main, main [id]"));
  });
  // The button that opened a dialog may have gone by the time that it closes.
  document.addEventListener("close", () => setTimeout(keepPlace), true);
}

function land(element: HTMLElement | undefined): void {
  if (element && !element.hasAttribute("tabindex") && element.tabIndex < 0) element.tabIndex = -1;
  element?.focus({ preventScroll: true });
}

/** Call it after each change to the page. */
export function keepPlace(): void {
  const prompt = all("[data-prompt]").find(isShown);
  const own = prompt?.hasAttribute("data-own") ? prompt.dataset.prompt : undefined;
  const isNew = own && own !== prompted;
  prompted = own;
  if (document.querySelector("dialog[open]")) return;
  const held = isUsable(document.activeElement) ? document.activeElement : null;
  if (isNew && !held?.matches("[type=text], textarea")) land(prompt);
  else if (!held && trail.length) {
    const answered = trail.some(({ id }) => id === "prompt");
    land([prompt, answered && document.getElementById("moves"), ...trail].find(isUsable));
  }
}
