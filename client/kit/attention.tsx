// Calling a person to their screen: by the tab's title, a gold frame, a vibration and the chime.
import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import { chime } from "./live/chime";

interface Caller {
  id: string;
  title: string;
  pane: string;
}

/** The id of the tab panel that a component is in. */
export const Pane = createContext("");
export const callers = signal<Caller[]>([]);

const pageTitle = document.title;
/** Someone who has touched the screen this recently is looking at it. */
const LOOKING_MS = 4000;
const lit = signal(false);
let heard = new Set<string>();
let touched = 0;

function notice(): void {
  touched = Date.now();
  lit.value = false;
}
for (const type of ["pointerdown", "keydown"]) document.addEventListener(type, notice, true);

function call(): void {
  const [first] = callers.value;
  document.title = first ? `🔔 ${first.title} · ${pageTitle}` : pageTitle;
  if (callers.value.some(({ id }) => !heard.has(id))) {
    lit.value = Date.now() - touched > LOOKING_MS;
    chime();
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([120, 60, 120]);
  }
  if (!first) lit.value = false;
  heard = new Set(callers.value.map(({ id }) => id));
}

function setCallers(now: Caller[]): void {
  callers.value = now;
  // Once the whole screen is drawn, so that a caller which has only moved does not ring again.
  Promise.resolve().then(call);
}

/** While it is drawn, the tab's title says so. Each new `id` vibrates and chimes. */
export function Attention({ id, title = "Your turn" }: { id: string; title?: string }) {
  const pane = useContext(Pane);
  useLayoutEffect(() => {
    const caller = { id, title, pane };
    setCallers([...callers.value, caller]);
    return () => setCallers(callers.value.filter((each) => each !== caller));
  }, [id, title, pane]);
  return null;
}

/** A silenced iPhone neither rings nor vibrates, so the whole screen is framed in gold until it is touched. */
export const Beacon = () => (lit.value ? <div id="beacon" class="beacon" /> : null);
