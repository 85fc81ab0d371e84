import { signal } from "@preact/signals";

type Tone = "" | "good" | "danger";

const shown = signal<{ id: number; text: string; tone: Tone }[]>([]);
let count = 0;

export function toast(text: string, tone: Tone = ""): void {
  const id = count++;
  shown.value = [...shown.value, { id, text, tone }];
  const remove = () => {
    shown.value = shown.value.filter((each) => each.id !== id);
  };
  setTimeout(remove, 3000 + text.length * 40);
}

export function Toasts() {
  return (
    <div id="toasts" class="toasts" role="status">
      {shown.value.map(({ id, text, tone }) => (
        <p key={id} class={`toast ${tone}`}>
          {text}
        </p>
      ))}
    </div>
  );
}
