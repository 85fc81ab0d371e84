// Keeps a season page up to date. The server says only that something changed, and the page fetches itself again.
import morphdom from "morphdom";

const REST_MS = 2000;
const LONGEST_WAIT_MS = 30_000;

let stale = false;
let fetching = false;

/** Whether to put off redrawing, because the page is hidden or the reader is in the middle of something. */
const isBusy = () => document.hidden || document.querySelector("dialog[open]") || getSelection()?.toString();

function keepOpen(now: HTMLElement, next: HTMLElement): boolean {
  if (now instanceof HTMLDetailsElement) next.toggleAttribute("open", now.open);
  return !now.isEqualNode(next) && !now.matches("[aria-busy], form:focus-within");
}

async function refresh(main: HTMLElement): Promise<void> {
  if (!stale || fetching || isBusy()) return;
  stale = false;
  fetching = true;
  try {
    const response = await fetch(location.href, { headers: { accept: "text/html" } });
    if (response.status >= 500) throw new Error(response.statusText);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    // A seat, a public address or an undone Episode has gone. The answer says which.
    if (!response.ok || response.redirected) return location.reload();
    if (isBusy()) stale = true;
    else morphdom(main, page.querySelector("main") ?? main, { onBeforeElUpdated: keepOpen });
    document.title = page.title;
  } catch {
    stale = true;
  } finally {
    fetching = false;
  }
}

function listen(path: string, wait: number): void {
  const socket = new WebSocket(location.origin.replace("http", "ws") + path);
  let heard = false;
  socket.onmessage = ({ data }) => {
    const frame: { listening?: true; changed?: true } = JSON.parse(data);
    heard = heard || Boolean(frame.listening);
    // Something may have happened before the socket opened.
    if (frame.listening || frame.changed) stale = true;
  };
  socket.onclose = () => {
    stale = true;
    const next = heard ? REST_MS : Math.min(wait * 2, LONGEST_WAIT_MS);
    setTimeout(listen, next, path, next);
  };
}

const main = document.querySelector("main");
if (main?.dataset.changes) {
  listen(main.dataset.changes, REST_MS);
  setInterval(refresh, REST_MS, main);
}
