// The bell that a phone can ring when it is its player's turn.
import { signal } from "@preact/signals";
import { recall, remember } from "../browser";
import { Face } from "../buttons";
import { Icon } from "../Icon";

// A ring bell's partials are not in tune with each other.
const PARTIALS = [
  [880, 0.2],
  [2110, 0.09],
  [3350, 0.04],
] as const;

const chiming = signal(recall("chime") === "on");
let audio: AudioContext | undefined;

// Browsers allow sound only once the person has touched the page.
function unlockAudio(): void {
  if (!chiming.value) return;
  audio ??= new AudioContext();
  audio.resume();
}
document.addEventListener("click", unlockAudio);

export function chime(): void {
  if (!chiming.value || !audio) return;
  for (const start of [audio.currentTime, audio.currentTime + 0.22]) {
    for (const [frequency, loudness] of PARTIALS) {
      const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
      volume.gain.setValueAtTime(loudness, start);
      volume.gain.exponentialRampToValueAtTime(0.0001, start + 1.1);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + 1.1);
    }
  }
}

function toggle(): void {
  chiming.value = !chiming.value;
  remember("chime", chiming.value ? "on" : "off");
  unlockAudio();
  chime();
}

export function ChimeToggle() {
  return (
    <button
      type="button"
      class="btn ghost square chime"
      aria-pressed={chiming.value}
      aria-label="Ring the bell when it is my turn"
      onClick={toggle}
    >
      <Icon name="mute" />
      <Icon name="sound" />
    </button>
  );
}

/** The same setting, as a row in a dialog. */
export function ChimeSwitch({ class: look }: { class: string }) {
  return (
    <button type="button" class={look} aria-pressed={chiming.value} onClick={toggle}>
      <Face label="Ring when I am needed" note="A bell on this device only, even when muted" icon="bell" />
    </button>
  );
}
