import { useLayoutEffect, useRef } from "preact/hooks";
import { apiUrl } from "../kit/browser";
import { ApiButton, Face, TaskButton } from "../kit/buttons";
import { Dialog } from "../kit/Dialog";
import { ChimeSwitch } from "../kit/live/chime";
import { useShow } from "../kit/live/screen";
import { callApi, reasonOf } from "../kit/requests";
import { toast } from "../kit/toasts";
import { setSpeaker, speaker } from "./power";

function Volume({ volume }: { volume: number }) {
  // Set only when it changes, so that a command at the table does not pull the slider from under a finger.
  const slider = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (slider.current) slider.current.valueAsNumber = volume;
  }, [volume]);
  const save = (input: HTMLInputElement) =>
    callApi(apiUrl("sound"), { volume: input.valueAsNumber }, "PUT").catch((problem) => {
      input.valueAsNumber = volume;
      toast(reasonOf(problem), "danger");
    });
  return (
    <label class="field">
      <span class="label">Volume: {volume}%</span>
      <input ref={slider} type="range" min={0} max={100} step={5} onChange={(event) => save(event.currentTarget)} />
    </label>
  );
}

export function SoundDialog() {
  const { volume, muted, announcer } = useShow().sound;
  const here = Boolean(speaker.value);
  const saving = { url: apiUrl("sound"), method: "PUT", stay: true, class: "btn block sound-switch" };
  return (
    <Dialog title="The room's sound" id="sound">
      <div class="stack">
        <p class="hint">The TV plays the bell, the crowd and the music once someone has tapped it.</p>
        <Volume volume={volume} />
        <ApiButton {...saving} args={{ muted: !muted }} aria-pressed={muted}>
          <Face label="Mute" note="Silences the TV, the overlay and this device" icon="mute" />
        </ApiButton>
        <ApiButton {...saving} args={{ announcer: !announcer }} aria-pressed={announcer}>
          <Face label="Ring announcements" note="The browser's voice calls entrances and winners" icon="mic" />
        </ApiButton>
        <TaskButton stay class={saving.class} task={() => setSpeaker(!here)} aria-pressed={here}>
          <Face label="Play it on this device" note="For a night with no TV" icon="sound" />
        </TaskButton>
        <ChimeSwitch class={saving.class} />
      </div>
    </Dialog>
  );
}
