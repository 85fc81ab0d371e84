import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { speak } from "./announcements";
import { Icon } from "./Icon";

/** Creative has said that nobody else can see this screen, so no dialog is covered. */
export const unmasked = signal(false);

const GLANCE_MS = 5000;
const isHoldKey = (event: KeyboardEvent) => event.key === " " || event.key === "Enter";

/** Shows its contents only while its button is held, by pointer or by Space or Enter. */
export function Secret({ label = "Sealed finish", children }: { label?: string; children: ComponentChildren }) {
  const [held, setHeld] = useState<"" | "held" | "glance">("");
  const body = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const mask = () => setHeld("");
    const maskOnOtherKey = (event: KeyboardEvent) => isHoldKey(event) || mask();
    const endings = ["pointerup", "pointercancel", "blur", "visibilitychange"];
    for (const type of endings) window.addEventListener(type, mask);
    window.addEventListener("keydown", maskOnOtherKey);
    return () => {
      for (const type of endings) window.removeEventListener(type, mask);
      window.removeEventListener("keydown", maskOnOtherKey);
    };
  }, []);

  useEffect(() => {
    const glance = held === "glance" ? setTimeout(() => setHeld(""), GLANCE_MS) : undefined;
    return () => clearTimeout(glance);
  }, [held]);

  function press(event: KeyboardEvent) {
    if (!isHoldKey(event)) return;
    event.preventDefault();
    setHeld(event.type === "keydown" ? "held" : "");
  }

  // A screen reader cannot hold a button, so its click reads the secret out and shows it briefly.
  function readOut(event: MouseEvent) {
    if (event.detail) return;
    setHeld("glance");
    speak(body.current?.textContent ?? "");
  }

  return (
    <div class="secret" data-held={held || undefined}>
      <button
        type="button"
        class="secret-hold"
        onPointerDown={(event) => event.button === 0 && setHeld("held")}
        onContextMenu={(event) => event.preventDefault()}
        onKeyDown={press}
        onKeyUp={press}
        onClick={readOut}
      >
        <Icon name="lock" />
        <span class="grow">{label}</span> <span class="btn-note">Hold to see</span>
      </button>
      <div ref={body} class="secret-body">
        {children}
      </div>
    </div>
  );
}
