// A secret shows only while its button is held, by pointer or by Space or Enter.
// A form that opens with a secret already in it stays covered until it is asked for.
import { all, make, on } from "./dom.js";

const HOLD = ".secret-hold";
const GLANCE_MS = 5000;
const isHoldKey = (event) => event.key === " " || event.key === "Enter";
let glance;

function mask() {
  clearTimeout(glance);
  for (const secret of all("[data-held]")) secret.removeAttribute("data-held");
}

const unmask = (button) => button.closest(".secret").toggleAttribute("data-held", true);

on("pointerdown", HOLD, (button, event) => event.button === 0 && unmask(button));
on("contextmenu", HOLD, (_, event) => event.preventDefault());
for (const type of ["keydown", "keyup"]) {
  on(type, HOLD, (button, event) => {
    if (!isHoldKey(event)) return;
    event.preventDefault();
    if (type === "keydown") unmask(button);
    else mask();
  });
}

// A screen reader cannot hold a button, so its click reads the secret out and shows it briefly.
on("click", HOLD, (button, event) => {
  if (event.detail) return;
  unmask(button);
  document.getElementById("announcer").textContent = button.nextElementSibling.textContent;
  glance = setTimeout(mask, GLANCE_MS);
});

on("keydown", "body", (_, event) => isHoldKey(event) || mask());
for (const type of ["pointerup", "pointercancel", "blur"]) window.addEventListener(type, mask);
document.addEventListener("visibilitychange", mask);

export function coverSecrets(dialog) {
  if (!dialog.querySelector("[data-sealed]") || document.getElementById("unmask")?.checked) return;
  const button = make("button", { type: "button", class: "btn primary block" }, "Show it");
  const cover = make("div", { class: "cover stack" }, make("p", {}, "This form shows secrets. Is anyone looking?"), button);
  dialog.querySelector(".sheet-head").after(cover);
  button.addEventListener("click", () => {
    cover.remove();
    dialog.querySelector("[data-close]").focus();
  });
}
