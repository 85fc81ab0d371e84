// Small things that every page needs from the browser.

/** The room that this page belongs to, if any. */
export const roomCode = document.body.dataset.room ?? "";

type Query = Record<string, string | null | undefined>;

function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).filter((pair): pair is [string, string] => Boolean(pair[1]));
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

/** An address among the room's pages. Empty values are left out of the query. */
export const roomUrl = (path: string, query: Query = {}) => withQuery(`/r/${roomCode}/${path}`, query);
export const apiUrl = (path: string, query: Query = {}) => withQuery(`/api/rooms/${roomCode}/${path}`, query);

export const all = <E extends Element = HTMLElement>(selector: string, root: ParentNode = document) => [
  ...root.querySelectorAll<E>(selector),
];

/** A class attribute from whichever names are given. */
export const classes = (...names: (string | false | null | undefined)[]) => names.filter(Boolean).join(" ");

const SAME_TRIP_MS = 3000;
let trip = { url: "", began: 0 };

/** Navigates once. The socket and an API answer can both ask to, and the second would abort the first. */
export function go(url: string): void {
  if (url === trip.url && Date.now() - trip.began < SAME_TRIP_MS) return;
  trip = { url, began: Date.now() };
  location.assign(url);
}

type Store = "localStorage" | "sessionStorage";

// A browser that blocks storage throws on any use of it. The page then simply forgets.
export function recall(key: string, store: Store = "localStorage"): string | null {
  try {
    return window[store].getItem(`kayfabe:${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string, store: Store = "localStorage"): void {
  try {
    window[store].setItem(`kayfabe:${key}`, value);
  } catch {
    // See `recall`.
  }
}
