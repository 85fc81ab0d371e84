// Narrows the reference as someone types. The search is kept in the address, so that it can be sent to a friend.
import "./rules.css";
import { all } from "../kit/browser";

const box = document.querySelector(".rules-search input") as HTMLInputElement;
const best = document.getElementById("best") as HTMLElement;
const found = document.getElementById("found") as HTMLElement;
const aliases = Object.entries<string>(JSON.parse(best.dataset.aliases ?? "{}"));
const ending = new RegExp(best.dataset.ending ?? "", "g");

const plain = (text: string | null | undefined) =>
  (text ?? "")
    .normalize("NFD")
    .replace(/\p{M}|['’]/gu, "")
    .replace(/[\s-]+/g, " ")
    .toLowerCase();
const stemmed = (text: string) => text.replace(ending, "$1");
const wordsOf = (text: string) => text.split(" ").filter(Boolean);
const translated = (query: string) =>
  aliases.reduce((text, [alias, word]) => text.replace(new RegExp(`\\b${alias}s?\\b`, "g"), word), query);

const rules = all(".rule").map((element) => ({
  element,
  home: element.parentElement,
  name: stemmed(plain(element.querySelector("h3")?.textContent)),
  text: plain(`${element.textContent} ${element.closest(".chapter")?.querySelector("h2")?.textContent}`),
}));

function search(): void {
  const query = box.value.trim();
  // It is tried both as typed and with fans' words translated, since a home-made move can be called Rumble.
  const readings = [plain(query), translated(plain(query))].map((each) => wordsOf(stemmed(each)));
  const holds = (text: string | string[]) => readings.some((words) => words.every((word) => text.includes(word)));
  // "promo" should find Cut a Promo ahead of the promotion.
  const whole = rules.some(({ name }) => holds(wordsOf(name)));
  for (const { element, home, name, text } of rules) {
    element.hidden = !holds(text);
    (query && holds(whole ? wordsOf(name) : name) ? best.firstElementChild : home)?.append(element);
  }
  for (const section of [best, ...all(".chapter")]) section.hidden = !section.querySelector(".rule:not([hidden])");
  const count = rules.filter(({ element }) => !element.hidden).length;
  found.textContent = !query ? "" : count ? `${count} found` : `Nothing mentions “${query}”. Try fewer words.`;
  document.body.classList.toggle("searching", Boolean(query));
}

/** This page's address with another search. It keeps the edition. */
function addressOf(query: string): string {
  const edition = new URLSearchParams(location.search).get("edition");
  const wanted = String(new URLSearchParams({ ...(edition && { edition }), ...(query && { q: query }) }));
  return wanted ? `?${wanted}` : location.pathname;
}

function follow(): void {
  const query = new URLSearchParams(location.search).get("q") ?? "";
  if (query === box.value) return;
  box.value = query;
  search();
}

box.addEventListener("input", () => {
  search();
  history.replaceState(null, "", addressOf(box.value.trim()));
  window.scrollTo(0, 0);
});
box.form?.addEventListener("submit", (event) => {
  if (document.getElementById("in-pages")) return;
  event.preventDefault();
  box.blur();
});
// A link may lead to something that the search has hidden.
document.addEventListener("click", (event) => {
  const link = (event.target as Element).closest<HTMLAnchorElement>(".rules-body a[href^='#']");
  if (!link || !box.value) return;
  event.preventDefault();
  history.pushState(null, "", addressOf(""));
  follow();
  location.replace(link.hash);
});
window.addEventListener("popstate", follow);
follow();
