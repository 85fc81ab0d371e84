// Small helpers that every module shares.

export const all = (selector, root = document) => [...root.querySelectorAll(selector)];

/** Handle `type` on anything that matches `selector`, now or after a morph. */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handle(element, event);
  });
}

/** Build an element. Strings among `children` stay text. */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export function toast(text, tone = "") {
  const note = make("p", { class: `toast ${tone}` }, text);
  document.getElementById("toasts").append(note);
  setTimeout(() => note.remove(), 3000 + text.length * 40);
}

const SAME_TRIP_MS = 3000;
let trip = {};

/** The socket and an API answer can both send a page to one place, and the second would abort the first. */
export function go(url) {
  if (url === trip.url && Date.now() - trip.began < SAME_TRIP_MS) return;
  trip = { url, began: Date.now() };
  location.assign(url);
}
