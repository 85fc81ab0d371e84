// The only sound code that a screen loads before someone asks for sound.
import { signal } from "@preact/signals";

export const loadSound = () => import("./sound.entry");

let context: AudioContext | undefined;

/** Call it from a tap: only then will a browser let sound begin. */
export function unlock(): AudioContext {
  context ??= new AudioContext();
  context.resume();
  return context;
}

/** While this screen is the room's speaker: its audio, and the code that plays the show. */
export const speaker = signal<{ context: AudioContext; code: Awaited<ReturnType<typeof loadSound>> } | null>(null);

export async function setSpeaker(on: boolean): Promise<void> {
  speaker.value = on ? { context: unlock(), code: await loadSound() } : null;
}
