import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Longer than a slow double click. */
const PAUSE_MS = 900;

/** Each step takes the place of the last, so one that follows a press takes no presses for a moment. */
export function OneAtATime({ step, children }: { step: string; children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  const pressed = useRef(false);
  const timer = useRef<number | undefined>(undefined);

  useLayoutEffect(() => {
    if (!pressed.current) return;
    pressed.current = false;
    box.current?.setAttribute("data-pausing", "");
    clearTimeout(timer.current);
    timer.current = setTimeout(() => box.current?.removeAttribute("data-pausing"), PAUSE_MS);
  }, [step]);

  function press(event: MouseEvent) {
    // The system's own idea of a double click may be slower still.
    if (event.detail === 2 || box.current?.hasAttribute("data-pausing")) {
      event.preventDefault();
      event.stopPropagation();
    } else pressed.current = true;
  }

  return (
    <div ref={box} class="steps stack tight" onClickCapture={press}>
      {children}
    </div>
  );
}
