// The one connection to the table. It reconnects by itself, and sends again whatever was not answered.
import { signal } from "@preact/signals";
import type { JSONPatchDocument } from "immutable-json-patch";
import type { Command } from "../../generated/engine";
import type { Event } from "../../generated/live";
import { go } from "../browser";
import { type Args, Refusal } from "../requests";
import { toast } from "../toasts";

const SILENCE_MS = 7000; // The server beats every 3 s, so this is two missed beats.
const RETRY_MS = [250, 500, 1000, 2000];
const LONGEST_RETRY_MS = 3000;
const LARGEST_MESSAGE = 2 ** 20;

export interface Update {
  snapshot?: unknown;
  /** With a snapshot: the version of this screen's script that the server has. */
  script?: string;
  patch?: JSONPatchDocument;
  events?: Event[];
}

interface Frame extends Update {
  ack?: string;
  refused?: string;
  reason?: string;
  present?: Args;
  notice?: string;
  go?: string;
}

/** It is `blocked` when pages can be fetched but no socket opens, which is a proxy's doing. */
export const status = signal<"connecting" | "live" | "lost" | "blocked">("connecting");
/** The page's query, which the server knows too. */
export const params = signal<Record<string, string>>(Object.fromEntries(new URLSearchParams(location.search)));

const unanswered = new Map<string, { message: object; resolve(): void; reject(refusal: Refusal): void }>();
const utf8 = new TextDecoder();
let onUpdate: (update: Update) => void;
let socket: WebSocket | null = null;
let watchdog: number | undefined;
let retry: number | undefined;
let failures = 0;
let heardAt = 0;
let serverAnswers = false;

// Plain HTTP has no crypto.randomUUID.
const newId = () => Array.from(crypto.getRandomValues(new Uint32Array(3)), (n) => n.toString(36)).join("-");

function write(message: object): void {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

/** Resolves once the command has counted, or rejects with a `Refusal`. */
export function sendCommand(command: Command): Promise<void> {
  const message = { ...command, id: newId() };
  return new Promise((resolve, reject) => {
    // The server would hang up on it, and it would be sent again at every reconnection.
    if (new Blob([JSON.stringify(message)]).size > LARGEST_MESSAGE) throw new Refusal("That is too large to send.");
    unanswered.set(message.id, { message, resolve, reject });
    write(message);
  });
}

/** Changes some of the params. An empty value removes one. Those that start with _ stay out of the address bar. */
export function setParams(changes: Record<string, string>): void {
  params.value = Object.fromEntries(Object.entries({ ...params.value, ...changes }).filter(([, value]) => value));
  const shown = Object.fromEntries(Object.entries(params.value).filter(([name]) => !name.startsWith("_")));
  history.replaceState(null, "", `${location.pathname}${query(shown)}${location.hash}`);
  write({ params: params.value });
}

const query = (given = params.value) => (Object.keys(given).length ? `?${new URLSearchParams(given)}` : "");

export function connect(listener: (update: Update) => void): void {
  onUpdate = listener;
  open();
  for (const type of ["online", "pageshow", "focus"]) window.addEventListener(type, wake);
  document.addEventListener("visibilitychange", wake);
  window.addEventListener("offline", () => lose(false));
}

function open(): void {
  drop();
  const openedWith = query();
  const serverAnswered = serverAnswers;
  let opened = false;
  socket = new WebSocket(`${location.origin.replace("http", "ws")}${document.body.dataset.live}${openedWith}`);
  socket.binaryType = "arraybuffer";
  socket.onopen = () => {
    opened = true;
    if (query() !== openedWith) write({ params: params.value });
    for (const { message } of unanswered.values()) write(message);
  };
  socket.onclose = () => lose(serverAnswered && !opened);
  socket.onmessage = ({ data }) => receive(JSON.parse(typeof data === "string" ? data : utf8.decode(data)));
  expectBeat();
}

function receive(frame: Frame): void {
  expectBeat();
  if (frame.snapshot) {
    failures = 0;
    serverAnswers = false;
  }
  if (frame.snapshot || frame.patch || frame.events) onUpdate(frame);
  if (frame.snapshot) status.value = "live";
  if (frame.notice) toast(frame.notice);
  const id = frame.ack ?? frame.refused;
  if (id !== undefined) {
    const waiting = unanswered.get(id);
    unanswered.delete(id);
    if (frame.reason === undefined) waiting?.resolve();
    else if (waiting) waiting.reject(new Refusal(frame.reason, frame.present));
    else toast(frame.reason);
  }
  if (frame.go) {
    drop();
    go(frame.go);
  }
}

function expectBeat(): void {
  heardAt = Date.now();
  clearTimeout(watchdog);
  watchdog = setTimeout(() => lose(serverAnswers && socket?.readyState === WebSocket.CONNECTING), SILENCE_MS);
}

// A dead socket can take minutes to close, so it is abandoned rather than waited for.
function drop(): void {
  clearTimeout(watchdog);
  clearTimeout(retry);
  if (!socket) return;
  socket.onopen = socket.onclose = socket.onmessage = null;
  socket.close();
  socket = null;
}

function lose(blocked: boolean): void {
  drop();
  status.value = blocked ? "blocked" : "lost";
  retry = setTimeout(open, RETRY_MS[failures++] ?? LONGEST_RETRY_MS);
  if (failures > 1) checkServer();
}

async function checkServer(): Promise<void> {
  serverAnswers = await fetch("/healthz").then(
    ({ ok }) => ok,
    () => false,
  );
}

// A sleeping phone's timers stand still, so on waking it asks the clock how long the silence has been.
function wake(): void {
  if (!document.hidden && (!socket || Date.now() - heardAt > SILENCE_MS)) open();
}
