// Making a link to a seat, for another device.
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
