// Plays rendered sounds: any number of noises, and one piece of music at a time.
import type { Person } from "../generated/table";
import { roomUrl } from "../kit/browser";
import { type SoundName, soundOf } from "./catalogue";
import { fetchClip } from "./clips";
import { limiter } from "./studio";
import { secondsOf } from "./synthesis/score";
import { THEMES, type ThemeId } from "./synthesis/themes";

/** A sound that is ready later than this would belong to another picture. */
const MOST_LATE_SECONDS = 1;
const FADE_SECONDS = 2.5;

/** `period` is the time from its start to its repeat, if it has one. */
export interface Music {
  buffer: AudioBuffer;
  period?: number;
}

export const theme = async (id: ThemeId): Promise<Music> => ({
  buffer: await soundOf(id),
  period: secondsOf(THEMES[id]),
});

/** A clip is fetched only when it is to be heard. If it cannot be had, their theme plays. */
export const musicOf = (person: Person): Promise<Music> =>
  person.clip
    ? fetchClip(roomUrl(`music/${person.clip}`)).then(
        (buffer) => ({ buffer }),
        () => theme(person.theme),
      )
    : theme(person.theme);

export class Player {
  private readonly master: GainNode;
  private readonly input: AudioNode;
  private noises: GainNode;
  private music?: GainNode;

  constructor(readonly context: AudioContext) {
    this.master = new GainNode(context);
    this.master.connect(context.destination);
    this.input = limiter(context, this.master);
    this.noises = this.channel();
  }

  /** From 0 to 1. */
  setGain(gain: number): void {
    this.master.gain.setTargetAtTime(gain, this.context.currentTime, 0.03);
  }

  async play(name: SoundName, delay = 0, gain = 1): Promise<void> {
    const [at, noises] = [this.context.currentTime + delay, this.noises];
    const buffer = await soundOf(name);
    if (this.context.currentTime > at + MOST_LATE_SECONDS) return;
    const level = new GainNode(this.context, { gain });
    level.connect(noises);
    this.start(buffer, level, at);
  }

  /** Replaces any other music, and fades by `mostSeconds`. Resolves when it has ended, or is too late to begin. */
  async playMusic(coming: Promise<Music>, { delay = 0, mostSeconds = 40, gain = 1 } = {}): Promise<void> {
    this.stopMusic();
    const wanted = this.context.currentTime + delay;
    const channel = this.channel(gain);
    this.music = channel;
    const { buffer, period } = await coming;
    if (this.music !== channel) return;
    const at = Math.max(wanted, this.context.currentTime);
    const whole = period ? 2 * period : buffer.duration;
    const end = at + Math.min(whole, mostSeconds);
    const fader = new GainNode(this.context);
    fader.connect(channel);
    if (period || whole > mostSeconds) fader.gain.setValueAtTime(1, end - FADE_SECONDS).linearRampToValueAtTime(0, end);
    const first = this.start(buffer, fader, at);
    const last = period ? this.start(buffer, fader, at + period) : first;
    first.stop(end);
    last.stop(end);
    await new Promise((resolve) => last.addEventListener("ended", resolve));
  }

  stopMusic(): void {
    if (this.music) this.fade(this.music);
    this.music = undefined;
  }

  /** Stops everything, including what is yet to begin. */
  hush(): void {
    this.stopMusic();
    this.fade(this.noises);
    this.noises = this.channel();
  }

  private channel(gain = 1): GainNode {
    const channel = new GainNode(this.context, { gain });
    channel.connect(this.input);
    return channel;
  }

  private fade(channel: GainNode): void {
    channel.gain.setTargetAtTime(0, this.context.currentTime, 0.1);
    setTimeout(() => channel.disconnect(), 1000);
  }

  private start(buffer: AudioBuffer, output: AudioNode, at: number): AudioBufferSourceNode {
    const source = new AudioBufferSourceNode(this.context, { buffer });
    source.connect(output);
    source.start(at);
    return source;
  }
}
