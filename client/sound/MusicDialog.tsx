// Choosing entrance music: one of the themes, or a clip cut from the player's own file.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Person } from "../generated/table";
import { useAttempt } from "../kit/attempt";
import { apiUrl, classes } from "../kit/browser";
import { Face, TaskButton } from "../kit/buttons";
import { Dialog } from "../kit/Dialog";
import { useShow } from "../kit/live/screen";
import { callApi } from "../kit/requests";
import { cut, LONGEST_SECONDS, MOST_MEGABYTES, readSong, wav } from "./clips";
import { type Music, musicOf, Player, theme } from "./Player";
import { unlock } from "./power";
import { loudest, RATE } from "./studio";
import { THEMES, type ThemeId } from "./synthesis/themes";

const BARS = 60;

interface Audition {
  playing: string | null;
  play(id: string, music: Promise<Music>): void;
  stop(): void;
}

function useAudition(): Audition {
  const player = useRef<Player | null>(null);
  const [now, setNow] = useState<{ id: string } | null>(null);
  useEffect(() => () => player.current?.hush(), []);
  return {
    playing: now?.id ?? null,
    async play(id, music) {
      const [context, mine] = [unlock(), { id }];
      player.current ??= new Player(context);
      setNow(mine);
      await player.current.playMusic(music);
      setNow((latest) => (latest === mine ? null : latest));
    },
    stop() {
      player.current?.stopMusic();
      setNow(null);
    },
  };
}

function Listen({
  id,
  name,
  audition,
  music,
}: {
  id: string;
  name: string;
  audition: Audition;
  music(): Promise<Music>;
}) {
  const on = audition.playing === id;
  return (
    <button
      type="button"
      class={classes("btn square", on && "primary")}
      onClick={() => (on ? audition.stop() : audition.play(id, music()))}
    >
      <Face label={`${on ? "Stop" : "Listen to"} ${name}`} icon={on ? "pause" : "play"} square />
    </button>
  );
}

const clock = (seconds: number) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

function Waveform({ song, start }: { song: Float32Array; start: number }) {
  const span = song.length / BARS;
  const levels = useMemo(
    () => Array.from({ length: BARS }, (_, bar) => loudest(song.subarray(bar * span, (bar + 1) * span), span / RATE)),
    [song, span],
  );
  const most = Math.max(...levels, 1e-6);
  return (
    <svg class="waveform" viewBox={`0 0 ${BARS} 20`} preserveAspectRatio="none" aria-hidden="true">
      {levels.map((level, bar) => {
        const [height, into] = [1 + (19 * level) / most, ((bar + 0.5) * span) / RATE - start];
        const kept = into >= 0 && into < LONGEST_SECONDS;
        return (
          <rect key={bar} class={classes(kept && "kept")} x={bar} y={10 - height / 2} width={0.7} height={height} />
        );
      })}
    </svg>
  );
}

function Cutter({ song, audition, save }: { song: Float32Array; audition: Audition; save(clip: Blob): unknown }) {
  const [start, setStart] = useState(0);
  const seconds = song.length / RATE;
  const music = async (from: number) => ({ buffer: cut(song, from) });
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    element.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div ref={element} class="stack tight">
      <Waveform song={song} start={start} />
      <label class="field">
        <span class="label">
          Starts at {clock(start)}, ends at {clock(Math.min(seconds, start + LONGEST_SECONDS))}
        </span>
        <input
          type="range"
          max={Math.floor(seconds - 2)}
          step={0.5}
          value={start}
          aria-valuetext={clock(start)}
          onInput={({ currentTarget }) => setStart(currentTarget.valueAsNumber)}
          onChange={({ currentTarget }) => audition.play("cut", music(currentTarget.valueAsNumber))}
        />
      </label>
      <div class="music-row">
        <Listen id="cut" name="this part" audition={audition} music={() => music(start)} />
        <TaskButton stay class="btn primary" done="Entrance music saved." task={() => save(wav(cut(song, start)))}>
          Use this part
        </TaskButton>
      </div>
    </div>
  );
}

function Upload({ audition, save }: { audition: Audition; save(clip: Blob): Promise<void> }) {
  const [song, setSong] = useState<Float32Array | null>(null);
  const attempt = useAttempt();
  async function read(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    audition.stop();
    setSong(null);
    await attempt(input, async () => setSong(await readSong(file)), { stay: true });
    input.value = "";
  }
  return (
    <>
      <label class="btn block music-file">
        <Face
          label="Use my own music"
          note={`MP3, M4A or WAV, up to ${MOST_MEGABYTES} MB. You pick ${LONGEST_SECONDS} seconds of it.`}
          icon="plus"
        />
        <input class="sr-only" type="file" onChange={(event) => read(event.currentTarget)} />
      </label>
      {song && <Cutter song={song} audition={audition} save={(clip) => save(clip).then(() => setSong(null))} />}
    </>
  );
}

export function MusicDialog({ person: opened }: { person: Person }) {
  // A surprise is not among the public's people, so their music is followed through the server's answers.
  const [saved, setSaved] = useState<Partial<Person>>({});
  const person = useShow().people[opened.id] ?? { ...opened, ...saved };
  const audition = useAudition();
  const url = apiUrl(`wrestlers/${encodeURIComponent(person.id)}/music`);
  const choose = async (id: ThemeId) => setSaved(await callApi<Partial<Person>>(url, { theme: id }, "PUT"));
  async function upload(clip: Blob) {
    const form = new FormData();
    form.append("file", clip, "clip.wav");
    setSaved(await callApi<Partial<Person>>(url, form));
    audition.stop();
  }
  return (
    <Dialog title="Entrance music" id="music">
      <div class="stack tight">
        <p class="hint">The TV plays it as {person.name} comes to the ring, and after a win.</p>
        {person.clip && (
          <div class="music-row">
            <Listen id="clip" name="the uploaded clip" audition={audition} music={() => musicOf(person)} />
            <p class="btn sound-switch chosen">
              <Face label="Uploaded clip" note="Plays in place of a theme" />
            </p>
          </div>
        )}
        {(Object.keys(THEMES) as ThemeId[]).map((id) => (
          <div key={id} class="music-row">
            <Listen id={id} name={THEMES[id].name} audition={audition} music={() => theme(id)} />
            <TaskButton
              stay
              class="btn sound-switch"
              aria-pressed={!person.clip && person.theme === id}
              title={`Use ${THEMES[id].name}?`}
              warning={person.clip && "The uploaded clip will be deleted."}
              task={() => choose(id)}
            >
              <Face label={THEMES[id].name} note={THEMES[id].style} />
            </TaskButton>
          </div>
        ))}
        <Upload audition={audition} save={upload} />
        <p class="hint">Can't hear it? Turn the volume up, and take an iPhone off silent.</p>
      </div>
    </Dialog>
  );
}
