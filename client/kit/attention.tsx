// Calling a person to their screen: by the tab's title, a vibration and the chime.
import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import { chime } from "./chime";

interface Caller {
  id: string;
  title: string;
  pane: string;
}

/** The id of the tab panel that a component is in. */
export const Pane = createContext("");
export const callers = signal<Caller[]>([]);

const pageTitle = document.title;
let heard = new Set<string>();

function call(): void {
  const [first] = callers.value;
  document.title = first ? `🔔 ${first.title} · ${pageTitle}` : pageTitle;
  if (callers.value.some(({ id }) => !heard.has(id))) {
    chime();
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([120, 60, 120]);
  }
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
