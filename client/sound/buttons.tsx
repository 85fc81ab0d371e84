// Buttons that fetch the sound code when they are pressed.
import "./sound.css";
import type { Person } from "../generated/table";
import { Face, TaskButton } from "../kit/buttons";
import { openDialog } from "../kit/Dialog";
import { useShow } from "../kit/live/screen";
import { loadSound, speaker } from "./power";

/** For Creative, or for the wrestler's own player. */
export function MusicButton({ person, class: look = "btn small" }: { person: Person; class?: string }) {
  async function open() {
    const { MusicDialog } = await loadSound();
    openDialog(<MusicDialog person={person} />);
  }
  return (
    <TaskButton stay class={look} aria-haspopup="dialog" task={open}>
      <Face label="Entrance music" icon="sound" />
    </TaskButton>
  );
}

/** For whoever runs the table. While this screen is the speaker, the button also plays the show. */
export function SoundButton({ class: look, square }: { class: string; square?: boolean }) {
  async function open() {
    const { SoundDialog } = await loadSound();
    openDialog(<SoundDialog />);
  }
  const on = speaker.value;
  const { muted } = useShow().sound;
  return (
    <TaskButton stay class={look} tooltip="The room's sound" aria-haspopup="dialog" task={open}>
      <Face label="The room's sound" icon={muted ? "mute" : "sound"} square={square} />
      {on && <on.code.TableSpeaker context={on.context} />}
    </TaskButton>
  );
}
