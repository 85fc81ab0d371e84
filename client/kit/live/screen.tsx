// Joins the socket to a screen's components. docs/architecture.md describes the protocol.
import { effect } from "@preact/signals";
import { immutableJSONPatch } from "immutable-json-patch";
import { type ComponentType, createContext, render } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Command } from "../../generated/engine";
import type { Event } from "../../generated/live";
import type { Public } from "../../generated/table";
import { startAnnouncing } from "../announcements";
import { Overlays } from "../Overlays";
import { keepPlace, watchFocus } from "./focus";
import { connect, sendCommand, setParams, status, type Update } from "./socket";
import { guardTaps, isPressing, watchThumb } from "./thumb";

const TROUBLES = {
  connecting: "",
  live: "",
  lost: "Signal lost. Reconnecting…",
  blocked:
    "The server answers, but something on the way is blocking WebSockets, which Kayfabe needs. " +
    "Whoever set up the proxy or tunnel must let them through.",
};

const Show = createContext<Public | null>(null);
const CatchingUp = createContext(true);
const News = createContext<Event[]>([]);
const eventListeners = new Set<(events: Event[]) => void>();
const commandListeners = new Set<() => void>();
let undrawn: { events: Event[]; catchingUp: boolean; waiting: (() => void)[] } | null = null;

/** What everyone may know. */
export function useShow(): Public {
  const show = useContext(Show);
  if (!show) throw new Error("Only a live screen has a show.");
  return show;
}

export const useShowIfLive = () => useContext(Show);

/** Whether the screen has just been loaded or reconnected, so that what is new on it may be old news. */
export const useCatchingUp = () => useContext(CatchingUp);

/** What happened between the last drawing and this one. */
export const useNews = () => useContext(News);

/** Draws its children with the show as it was at another moment. */
export const ShowAsOf = Show.Provider;

function useListener<A extends unknown[]>(listeners: Set<(...args: A) => void>, listener: (...args: A) => void): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const relay = (...args: A) => latest.current(...args);
    listeners.add(relay);
    return () => void listeners.delete(relay);
  }, [listeners]);
}

/** Hears what has just happened, once the screen shows it. Nothing is replayed after a reconnection. */
export const useEvents = (listener: (events: Event[]) => void) => useListener(eventListeners, listener);
/** Hears that one of this screen's own commands has counted. */
export const useAccepted = (listener: () => void) => useListener(commandListeners, listener);

/** Answers an offer. Resolves once the screen shows the result, or rejects with a `Refusal`. */
export async function send(command: Command): Promise<void> {
  await sendCommand(command);
  await new Promise<void>((resolve) => (undrawn ? undrawn.waiting.push(resolve) : resolve()));
  for (const listener of commandListeners) listener();
}

function Connection() {
  return (
    <div id="connection" class="connection" role="status">
      {TROUBLES[status.value] || null}
    </div>
  );
}

/** Draws `Screen` with the struct that its Python function builds, and keeps it up to date. */
export function start<S>(Screen: ComponentType<{ screen: S }>): void {
  const root = document.getElementById("screen") as HTMLElement;
  let state: { show: Public; screen: S } | undefined;

  function draw(catchingUp: boolean, events: Event[] = []) {
    render(
      <Show.Provider value={state?.show ?? null}>
        <CatchingUp.Provider value={catchingUp}>
          <News.Provider value={events}>{state && <Screen screen={state.screen} />}</News.Provider>
        </CatchingUp.Provider>
        <Connection />
        <Overlays />
      </Show.Provider>,
      root,
    );
  }

  function catchUp() {
    root.toggleAttribute("data-behind", undrawn !== null && isPressing());
    if (!undrawn || isPressing()) return;
    const { events, catchingUp, waiting } = undrawn;
    undrawn = null;
    guardTaps(() => draw(catchingUp, events));
    startAnnouncing();
    Promise.resolve().then(keepPlace); // After any change of tab that the drawing set off.
    if (events.length) for (const listener of eventListeners) listener(events);
    for (const resolve of waiting) resolve();
  }

  function receive({ snapshot, script, patch, events = [] }: Update) {
    // The server has been upgraded, and this script may not understand what it sends.
    if (script && script !== document.body.dataset.script) return location.reload();
    if (snapshot) state = snapshot as typeof state;
    if (patch) state = immutableJSONPatch(state, patch);
    undrawn ??= { events: [], catchingUp: false, waiting: [] };
    undrawn.events.push(...events);
    undrawn.catchingUp ||= Boolean(snapshot);
    catchUp();
  }

  effect(() => {
    document.body.dataset.connection = status.value;
  });
  draw(true);
  watchThumb(catchUp);
  watchFocus();
  connect(receive);
}

/** Tells the server while a fold is open, so that it works out what is inside only then. */
export function useParamWhile(name: string, isOpen: boolean): void {
  useEffect(() => {
    if (!isOpen) return;
    setParams({ [name]: "1" });
    return () => setParams({ [name]: "" });
  }, [name, isOpen]);
}
