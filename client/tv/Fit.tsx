// Nobody scrolls a TV, so what is too large for its place shrinks until it fits.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { all } from "../kit/browser";

const SMALLEST = 0.4;
const STEP = 0.94;

// Offset sizes ignore transforms, so something that is sliding in measures as it will at rest.
function fit(box: HTMLElement): void {
  const content = box.firstElementChild as HTMLElement;
  const overflows = () => content.offsetHeight > box.clientHeight + 1 || content.offsetWidth > box.clientWidth + 1;
  let scale = 1;
  box.style.removeProperty("--fit");
  box.removeAttribute("data-smallest");
  while (scale > SMALLEST && overflows()) {
    scale *= STEP;
    box.style.setProperty("--fit", String(scale));
  }
  box.toggleAttribute("data-smallest", scale <= SMALLEST);
}

const fitAll = () => all("[data-fit]").forEach(fit);
window.addEventListener("resize", fitAll);
document.fonts.addEventListener("loadingdone", fitAll);

interface FitProps {
  class: string;
  id?: string;
  children: ComponentChildren;
}

export function Fit({ children, ...attributes }: FitProps) {
  const box = useRef<HTMLDivElement>(null);
  // Later, when the boxes around it have been drawn too.
  useLayoutEffect(() => void Promise.resolve().then(() => box.current && fit(box.current)));
  return (
    <div {...attributes} ref={box} data-fit>
      <div class="tv-fitted">{children}</div>
    </div>
  );
}
