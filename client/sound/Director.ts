// Follows the show, and decides what the room hears.
import type { Event } from "../generated/live";
import type { Person, Public } from "../generated/table";
import { NAMES, type SoundName, soundOf } from "./catalogue";
import { cuesOf } from "./cues";
import { musicOf, Player } from "./Player";
import { COUNT_SECONDS } from "./synthesis/effects";

/** The crowd is at its loudest after this many rolls and near falls in one match. */
const FEVER_PITCH = 10;
/** The least time from a sound to its repeat, so that a room full of thumbs makes one crowd. */
const REST_SECONDS = { murmur: 4, shout: 1.2, chant: 7 };

export class Director {
  private readonly player: Player;
  private readonly restsUntil = new Map<string, number>();
  private show?: Public;
  private excitement = 0;
  private voice?: number;
  private stopped = false;

  constructor(context: AudioContext) {
    this.player = new Player(context);
    this.rehearse();
  }

  /** Call it with the show as it is on screen. An entrance that was under way at the first call gets no music. */
  follow(show: Public): void {
    const before = this.show;
    this.show = show;
    this.player.setGain(this.gain());
    if (!show.sound.announcer || !this.gain()) this.stopTalking();
    if (!before) return;
    if (show.stage.scene?.scene !== "result" && before.stage.scene?.scene === "result") this.player.stopMusic();
    if (show.sound.entering === before.sound.entering) return;
    this.player.stopMusic();
    this.stopTalking();
    const person = show.people[show.sound.entering ?? ""];
    if (!person) return;
    this.player.playMusic(musicOf(person), { gain: show.sound.announcer ? 0.55 : 1 });
    this.announce(`${person.home_town && `From ${person.home_town}: `}${person.name}!`, 1.5);
  }

  /** `show` is the one that the event led to, and `ms` is how long the TV gives the event. */
  hear(event: Event, show: Public, ms: number): void {
    if (this.stopped || this.player.context.state !== "running") return;
    if (event.event === "reaction") {
      const shout = event.noise === "cheer" || event.noise === "boo";
      if (!this.isRested(shout ? event.noise : "chant", REST_SECONDS[shout ? "shout" : "chant"])) return;
    }
    for (const [name, delay, gain] of cuesOf(event, show, ms)) this.player.play(name, delay, gain);
    if (event.event === "bell") this.excitement = 0;
    if (event.event === "dice" || event.event === "escape") this.swell(show);
    if (event.event === "entrant") this.playFor(show.people[event.who], 0.7, 9);
    if (event.event === "fall" && event.last) {
      const winner = show.people[event.winner ?? ""];
      const bell = event.method === "pinfall" ? 3 * COUNT_SECONDS : 0;
      const { scene } = show.stage;
      const winners = scene?.scene === "result" ? scene.verdict.winners : [event.winner ?? ""];
      const names = winners.flatMap((who) => show.people[who]?.name ?? []);
      this.playFor(winner, bell + 1.2, 12);
      if (winner) this.announce(`Your ${names.length > 1 ? "winners" : "winner"}: ${names.join(" and ")}!`, bell + 1.5);
    }
    // A sting would clash with music in another key.
    if (event.event === "off_air") this.player.stopMusic();
    if (event.event === "title_change" && event.holders[0]) this.playFor(show.people[event.holders[0]], 3.6, 12);
  }

  stop(): void {
    this.stopped = true;
    this.player.hush();
    this.stopTalking();
  }

  /** Renders every sound ahead of its first use. */
  private async rehearse(): Promise<void> {
    for (const name of NAMES) if (!this.stopped) await soundOf(name);
  }

  /** Loudness is heard on a curve. */
  private gain(): number {
    return !this.show || this.show.sound.muted ? 0 : (this.show.sound.volume / 100) ** 2;
  }

  /** The crowd rises with each roll and dies away again, so that it never drones under people who are talking. */
  private swell(show: Public): void {
    if (show.stage.scene?.scene !== "match" || !show.stage.scene.bell) return;
    this.excitement = Math.min(this.excitement + 1, FEVER_PITCH);
    if (this.isRested("murmur", REST_SECONDS.murmur))
      this.player.play("murmur", 0, 0.3 + this.excitement / FEVER_PITCH);
  }

  private isRested(sound: SoundName | "chant", seconds: number): boolean {
    const now = this.player.context.currentTime;
    if (now < (this.restsUntil.get(sound) ?? 0)) return false;
    this.restsUntil.set(sound, now + seconds);
    return true;
  }

  private playFor(person: Person | undefined, delay: number, mostSeconds: number): void {
    if (person) this.player.playMusic(musicOf(person), { delay, mostSeconds, gain: 0.6 });
  }

  private announce(words: string, delay: number): void {
    // Many televisions, and OBS, have no voice.
    if (!this.show?.sound.announcer || !this.gain() || !window.speechSynthesis) return;
    const utterance = Object.assign(new SpeechSynthesisUtterance(words), {
      lang: "en",
      rate: 0.85,
      pitch: 0.8,
      volume: this.gain(),
    });
    this.stopTalking();
    this.voice = setTimeout(() => speechSynthesis.speak(utterance), delay * 1000);
  }

  private stopTalking(): void {
    if (this.voice === undefined) return;
    clearTimeout(this.voice);
    this.voice = undefined;
    speechSynthesis.cancel();
  }
}
