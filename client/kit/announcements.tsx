// What is read to screen readers as it happens.
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

const MOST_AT_ONCE = 6;

const spoken = signal<{ id: string; text: string }[]>([]);
const announced = new Set<string>();
let queue: { id: string; text: string; order: number }[] = [];
let listening = false;
let count = 0;

/** What a page shows when it opens is not news, so nothing is announced before this is called. */
export function startAnnouncing(): void {
  listening = true;
}

export function speak(...texts: string[]): void {
  spoken.value = texts.map((text) => ({ id: String(count++), text }));
}

/** Reads `text` out once for each `id`. Those that come together are read in `order`. */
export function announce(id: string, text: string, order = Number.MAX_SAFE_INTEGER): void {
  if (announced.has(id)) return;
  announced.add(id);
  if (listening && queue.push({ id, text, order }) === 1) Promise.resolve().then(flush);
}

function flush(): void {
  const lines = queue.sort((one, other) => one.order - other.order).slice(-MOST_AT_ONCE);
  queue = [];
  speak(...lines.map((line) => line.text));
}

/** As `announce`. With `again`, it is news each time that it comes back, as a player's turn is. */
export function Announce({ id, text, again }: { id: string; text: string; again?: boolean }) {
  useLayoutEffect(() => announce(id, text), [id, text]);
  useLayoutEffect(() => (again ? () => void announced.delete(id) : undefined), [id, again]);
  return null;
}

export function Announcer() {
  return (
    <div id="announcer" class="sr-only" aria-live="polite">
      {spoken.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
