// Narrows the reference as someone types. The search is kept in the address, so that it can be sent to a friend.
const form = document.querySelector(".rules-search");
const box = form.elements.q;
const best = document.getElementById("best");
const chapters = [...document.querySelectorAll(".chapter")];

const plain = (text) => text.normalize("NFD").replace(/\p{M}|['’]/gu, "").replace(/[\s-]+/g, " ").toLowerCase();
const rules = [...document.querySelectorAll(".rule")].map((element) => ({
  element,
  home: element.parentElement,
  name: plain(element.querySelector("h3").textContent),
  text: plain(`${element.textContent} ${element.closest(".chapter").querySelector("h2").textContent}`),
}));

function search() {
  const query = box.value.trim();
  const words = plain(query).split(" ").filter(Boolean);
  // "promo" should find Cut a Promo ahead of the promotion.
  const whole = rules.some(({ name }) => words.every((word) => name.split(" ").includes(word)));
  const holds = (text) => words.every((word) => text.includes(word));
  const named = (name) => words.every((word) => (whole ? name.split(" ") : name).includes(word));
  for (const { element, home, name, text } of rules) {
    element.hidden = !holds(text);
    (words.length && named(name) ? best.firstElementChild : home).append(element);
  }
  for (const section of [best, ...chapters]) section.hidden = !section.querySelector(".rule:not([hidden])");
  const count = rules.filter(({ element }) => !element.hidden).length;
  document.getElementById("found").textContent = !query ? "" : count ? `${count} found` : `Nothing mentions “${query}”. Try fewer words.`;
  document.body.classList.toggle("searching", Boolean(query));
}

box.addEventListener("input", () => {
  search();
  const query = box.value.trim();
  history.replaceState(null, "", query ? `?${new URLSearchParams({ q: query })}` : location.pathname);
  window.scrollTo(0, 0);
});
form.addEventListener("submit", (event) => {
  if (document.getElementById("in-pages")) return;
  event.preventDefault();
  box.blur();
});

// A link may lead to something that the search has hidden.
document.addEventListener("click", (event) => {
  const link = event.target.closest(".rules-body a");
  if (!link?.getAttribute("href").startsWith("#") || !box.value) return;
  event.preventDefault();
  history.pushState(null, "", location.pathname);
  follow();
  location.replace(link.hash);
});

function follow() {
  const query = new URLSearchParams(location.search).get("q") ?? "";
  if (query === box.value) return;
  box.value = query;
  search();
}
window.addEventListener("popstate", follow);
follow();
