// Links to a seat: making one for another device, and opening one.
import { callApi } from "./api.js";
import { make, on } from "./dom.js";
import { submit } from "./submit.js";

on("click", "[data-seat-link]", (button) =>
  submit(button, null, async () => {
    document.getElementById("seat-link").replaceChildren();
    const { url, qr } = await callApi(button.dataset.seatLink);
    document.getElementById("seat-link").replaceChildren(
      make("div", { class: "qr" }, make("img", { src: qr, alt: "QR code of the link to your seat" })),
      make("input", { readonly: "", value: url, "aria-label": "The link to your seat" }),
      make("button", { type: "button", class: "btn", "data-copy": url }, "Copy link"),
    );
  }),
);

const opening = document.querySelector("[data-open-seat]");
if (opening) {
  const token = location.hash.slice(1);
  // Keeps the token out of the address bar, which may be on a shared screen.
  history.replaceState(null, "", location.pathname);
  addEventListener("hashchange", () => location.reload());
  callApi(opening.dataset.openSeat, { token }).catch((problem) => {
    opening.textContent = problem.message;
    document.getElementById("other-ways").hidden = false;
  });
}
