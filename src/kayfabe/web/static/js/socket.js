// The one connection to the table. Page modules import `send` and `setParams`.
import { go } from "./dom.js";

const SILENCE_MS = 7000; // The server beats every 3 s, so this is two missed beats.
const RETRY_MS = [250, 500, 1000, 2000, 3000];

const unanswered = new Map();
const utf8 = new TextDecoder();
let socket, listener, address, watchdog, retry;
let failures = 0;
let heardAt = 0;

// Plain HTTP has no crypto.randomUUID.
const newId = () => Array.from(crypto.getRandomValues(new Uint8Array(12)), (n) => n.toString(16).padStart(2, "0")).join("");

function write(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

/** Send `{offer, args, act_for}`. Resolves once it has counted; rejects with an Error that holds the reason. */
export function send(command) {
  const message = { ...command, id: newId() };
  return new Promise((resolve, reject) => {
    // The server would hang up on it, and it would be sent again at every reconnection.
    if (new Blob([JSON.stringify(message)]).size > 2 ** 20) throw new Error("That is too large to send.");
    unanswered.set(message.id, { message, resolve, reject });
    write(message);
  });
}

/** Change some of the screen's params. An empty value removes one. */
export function setParams(changes) {
  const page = new URL(location.href);
  for (const { searchParams } of [address, page]) {
    for (const [name, value] of Object.entries(changes)) {
      if (value) searchParams.set(name, value);
      else searchParams.delete(name);
    }
  }
  history.replaceState(null, "", page);
  writeParams();
}

const writeParams = () => write({ params: Object.fromEntries(address.searchParams) });

export function connect(handlers) {
  listener = handlers;
  address = new URL(document.body.dataset.live, location.href);
  address.protocol = location.protocol === "https:" ? "wss:" : "ws:";
  open();
  for (const type of ["online", "pageshow", "focus"]) window.addEventListener(type, wake);
  document.addEventListener("visibilitychange", wake);
  window.addEventListener("offline", lost);
}

function open() {
  drop();
  const openedWith = address.search;
  let catchingUp = true;
  socket = new WebSocket(address);
  socket.binaryType = "arraybuffer";
  socket.onopen = () => {
    if (address.search !== openedWith) writeParams();
    for (const { message } of unanswered.values()) write(message);
  };
  socket.onclose = lost;
  socket.onmessage = ({ data }) => {
    const frame = JSON.parse(typeof data === "string" ? data : utf8.decode(data));
    expectBeat();
    if (catchingUp && frame.notice) return listener.notice(frame.notice); // Turned away: keep backing off.
    failures = 0;
    if (catchingUp) listener.status(true);
    receive(frame, catchingUp);
    if (frame.panels) catchingUp = false;
  };
  expectBeat();
}

function receive(frame, catchingUp) {
  if (frame.panels) listener.panels(frame.panels, catchingUp);
  if (frame.notice) listener.notice(frame.notice);
  if ("ack" in frame) unanswered.get(frame.ack)?.resolve();
  if ("refused" in frame) {
    if (unanswered.has(frame.refused)) unanswered.get(frame.refused).reject(Object.assign(new Error(frame.reason), { present: frame.present }));
    else listener.notice(frame.reason);
  }
  unanswered.delete(frame.ack ?? frame.refused);
  if (frame.go) {
    drop();
    go(frame.go);
  }
}

function expectBeat() {
  heardAt = Date.now();
  clearTimeout(watchdog);
  watchdog = setTimeout(lost, SILENCE_MS);
}

// A dead socket can take minutes to close, so it is abandoned rather than waited for.
function drop() {
  clearTimeout(watchdog);
  clearTimeout(retry);
  if (!socket) return;
  socket.onopen = socket.onclose = socket.onmessage = null;
  socket.close();
  socket = null;
}

function lost() {
  drop();
  listener.status(false);
  retry = setTimeout(open, RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]);
}

// A sleeping phone's timers stand still, so on waking it asks the clock how long the silence has been.
function wake() {
  if (!document.hidden && (!socket || Date.now() - heardAt > SILENCE_MS)) open();
}
