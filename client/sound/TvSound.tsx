// Turns the TV's sound on. A browser wants one tap for that, but OBS does not.
import "./sound.css";
import { useEffect } from "preact/hooks";
import { classes } from "../kit/browser";
import { Face, TaskButton } from "../kit/buttons";
import { params } from "../kit/live/socket";
import { onBeat, showing } from "../tv/queue";
import { setSpeaker, speaker } from "./power";

export function TvSound({ overlay }: { overlay: boolean }) {
  useEffect(() => {
    if (overlay && params.value.sound !== "1") return;
    if (overlay) setSpeaker(true);
    // A remote control's OK button is Enter.
    function firstTap(event: Event) {
      if (event instanceof KeyboardEvent && event.key !== "Enter") return;
      for (const kind of ["click", "keyup"]) document.removeEventListener(kind, firstTap);
      setSpeaker(true);
    }
    for (const kind of ["click", "keyup"]) document.addEventListener(kind, firstTap);
  }, [overlay]);
  const on = speaker.value;
  return (
    <>
      {on && <on.code.TvSpeaker context={on.context} onBeat={onBeat} showing={showing} />}
      {!overlay && (
        <TaskButton id="tv-sound" class={classes("btn small tv-sound", on && "on")} task={() => setSpeaker(!on)}>
          <Face label={on ? "Sound off" : "Tap for sound"} icon={on ? "mute" : "sound"} />
        </TaskButton>
      )}
    </>
  );
}
