// Keeps the screen on. Browsers allow it only over https or on localhost, and end it whenever the page is hidden.
import { recall, remember } from "../browser";
import { toast } from "../toasts";

const CANNOT = "This browser will not keep the screen awake. If it goes dark, turn off sleep in the device's settings.";

async function ask(event?: Event): Promise<void> {
  if (document.hidden) return;
  try {
    await navigator.wakeLock.request("screen");
  } catch {
    const mayYet = "wakeLock" in navigator && event?.type !== "click";
    if (mayYet || recall("may-sleep")) return;
    remember("may-sleep", "told");
    toast(CANNOT);
  }
}

/** Keeps the screen from sleeping. Where it cannot, it says so, once for this browser. */
export function stayAwake(): void {
  document.addEventListener("visibilitychange", ask);
  // Safari grants it only after a tap.
  document.addEventListener("click", ask, { once: true });
  ask();
}
