// Keeps the bots from playing on while this player is in a dialog or typing.
import { useEffect } from "preact/hooks";
import { apiUrl } from "../kit/browser";
import { status } from "../kit/live/socket";
import { callApi } from "../kit/requests";

const LOOK_EVERY_MS = 250;
const ASK_EVERY_MS = 2000;
// A dialog left open must not hold up everyone else's night.
const PATIENCE_MS = 45_000;
const TOUCHES = ["pointerdown", "keydown", "input"];

function isBusy(): boolean {
  const box = document.querySelector<HTMLInputElement>("input[type=text]:focus, textarea:focus");
  return Boolean(document.querySelector("dialog[open]") ?? box?.value);
}

export function useBotsPatience(hasBots: boolean): void {
  useEffect(() => {
    if (!hasBots) return;
    let [touched, asked] = [0, 0];
    function touch() {
      touched = Date.now();
    }
    function hold() {
      const now = Date.now();
      if (status.value !== "live" || !isBusy() || now - touched > PATIENCE_MS || now - asked < ASK_EVERY_MS) return;
      asked = now;
      callApi(apiUrl("bots/hold")).catch(() => {});
    }
    const timer = setInterval(hold, LOOK_EVERY_MS);
    for (const type of TOUCHES) document.addEventListener(type, touch, true);
    return () => {
      clearInterval(timer);
      for (const type of TOUCHES) document.removeEventListener(type, touch, true);
    };
  }, [hasBots]);
}
