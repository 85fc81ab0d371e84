// Keeps a tap meaning what it was aimed at: nothing changes under a finger that is down,
// and a control that has only just arrived somewhere takes no taps for a moment.
import { all } from "../browser";

const CONTROLS = "button, a[href], summary, label.option, label.switch";
const SETTLE_MS = 300;
const CLICK_MS = 60; // The click follows the release, if there is to be one.
const LONGEST_PRESS_MS = 10_000; // In case a release is never reported.
const NUDGE_PX = 8;

const settling = new Map<Element, number>();
let tooEarly = new Set<Element | null>();
let pressing = false;
let dragging = false;
let timer: number | undefined;
let onRelease = () => {};

export const isPressing = () => pressing || dragging;

const controlAt = ({ target }: Event, selector: string) =>
  target instanceof Element ? target.closest(selector) : null;

function releaseIn(delay: number): void {
  clearTimeout(timer);
  timer = setTimeout(() => {
    pressing = false;
    onRelease();
  }, delay);
}

function press(event: PointerEvent): void {
  tooEarly = new Set(settling.keys());
  if (event.button !== 0 || controlAt(event, "select")) return; // Native menus swallow the release.
  pressing = true;
  dragging = false;
  releaseIn(LONGEST_PRESS_MS);
}

function drag({ type }: Event): void {
  dragging = type === "dragstart";
  if (!dragging) releaseIn(CLICK_MS);
}

// A finger that landed while the control was settling may lift after it has settled.
function ignoreIfTooEarly(event: MouseEvent): void {
  if (!event.detail || !tooEarly.has(controlAt(event, CONTROLS))) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function watchThumb(released: () => void): void {
  onRelease = released;
  window.addEventListener("pointerdown", press, true);
  for (const type of ["pointerup", "pointercancel"]) window.addEventListener(type, () => releaseIn(CLICK_MS), true);
  window.addEventListener("blur", () => releaseIn(CLICK_MS));
  for (const type of ["dragstart", "dragend", "drop"]) window.addEventListener(type, drag, true);
  window.addEventListener("click", () => releaseIn(0), true);
  window.addEventListener("click", ignoreIfTooEarly, true);
}

function survey(control: HTMLElement) {
  const { x, y, width, height } = control.getBoundingClientRect();
  const { offer, api, args } = { ...control.closest("form")?.dataset, ...control.dataset };
  const meaning = [offer, api, args, control.matches(":disabled"), control.textContent].join();
  return { x, y, meaning, seen: width > 0 && y < innerHeight && y + height > 0 };
}

function shield(control: Element): void {
  clearTimeout(settling.get(control));
  control.toggleAttribute("data-settling", true);
  const done = () => {
    control.removeAttribute("data-settling");
    settling.delete(control);
  };
  settling.set(control, setTimeout(done, SETTLE_MS));
}

/** Runs `change`, then briefly shields each control that it added, moved or gave a new meaning. */
export function guardTaps(change: () => void): void {
  const before = new Map(all(CONTROLS).map((control) => [control, survey(control)]));
  change();
  const changed = all(CONTROLS).filter((control) => {
    const [was, now] = [before.get(control), survey(control)];
    return now.seen && (was?.meaning !== now.meaning || Math.hypot(was.x - now.x, was.y - now.y) > NUDGE_PX);
  });
  changed.forEach(shield);
}
