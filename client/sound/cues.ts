// What each public event sounds like. It sees only what a spectator does.
import type { Event } from "../generated/live";
import type { Public } from "../generated/table";
import { isNearFall } from "../tv/timing";
import type { SoundName } from "./catalogue";
import { COUNT_SECONDS } from "./synthesis/effects";

export type Cue = [name: SoundName, delaySeconds?: number, gain?: number];

const TWO_COUNT: Cue[] = [["one"], ["two", COUNT_SECONDS]];

/** `ms` is how long the TV shows the event for. The crowd cheers a Babyface's success, and boos a Heel's. */
export function cuesOf(event: Event, show: Public, ms: number): Cue[] {
  const isHeel = (who: string | null | undefined) => show.people[who ?? ""]?.side === "heel";
  const verdict = (who: string | null | undefined, delay = 0, gain = 1): Cue => [
    isHeel(who) ? "boo" : "cheer",
    delay,
    gain,
  ];
  const ovation = (who: string | null | undefined, delay = 0): Cue => [isHeel(who) ? "boo" : "roar", delay];
  switch (event.event) {
    case "on_air":
      return [["titles"], ["roar", 1.2, 0.8]];
    case "off_air":
      return [["titles"], ["applause", 2]];
    case "segment":
      return [["applause"]];
    case "entrance":
      return event.who ? [verdict(event.who, 0.7, 0.7)] : [];
    case "bell":
      return [["bell"], ["cheer", 0.4, 0.5]];
    case "dice":
      return [["dice"]];
    case "outcome": {
      if (event.tier === "mythic") return [["mythic"], ["roar", 0.7]];
      if (event.tier === "botch") return [isHeel(event.who) ? ["cheer", 0.2, 0.4] : ["groan", 0.2]];
      const slam: Cue[] = event.move === "wrestling" || event.move === "finishing_move" ? [["slam"]] : [];
      return [...slam, verdict(event.who, 0.2, event.tier === "full" ? 0.8 : 0.4)];
    }
    case "interrupt":
      return ms ? [["slam"], ["gasp", 0.1, 0.8]] : [];
    case "run_in":
      return [["shock"], ovation(event.who, 0.6)];
    case "tag":
      return [["tag"], verdict(event.who, 0.1, 0.4)];
    case "entrant":
      return [["buzzer"], verdict(event.who, 0.7)];
    case "elimination":
      return [["slam"], isHeel(event.who) ? ["cheer", 0.2] : ["groan", 0.2]];
    case "escape": {
      if (!ms) return [];
      if (!isNearFall(event)) return [["gasp"], verdict(event.who, 0.6, 0.7)];
      const kickOut = 2 * COUNT_SECONDS;
      return [...TWO_COUNT, ["slam", kickOut - 0.1, 0.6], ["gasp", kickOut], verdict(event.who, kickOut + 0.6, 0.8)];
    }
    case "reveal":
      // The same whoever is to win, and silent when the picture holds it back.
      return !ms ? [] : event.swerve ? [["shock"], ["gasp", 0.3]] : [["reveal"]];
    case "fall": {
      const count: Cue[] = event.method === "pinfall" ? [...TWO_COUNT, ["three", 2 * COUNT_SECONDS]] : [];
      const end = count.length * COUNT_SECONDS;
      return [
        ...count,
        [event.last ? "final_bell" : "bell", end],
        event.winner ? ovation(event.winner, end) : ["groan", end],
      ];
    }
    case "title_change":
      return event.holders.length ? [["title_change"], ovation(event.holders[0], 1.6)] : [];
    case "top_spot":
      return [["reveal"], ovation(event.who, 0.9)];
    case "turn":
      return [["shock"], ["gasp", 0.2], ovation(event.who, 1.2)];
    case "ringside":
    case "team_change":
      return [verdict(event.who, 0, 0.6)];
    case "betrayal":
      return [["shock"], ["gasp", 0.2], ["boo", 1.2]];
    case "contract":
      return [["reveal"], verdict(event.who, 0.9)];
    case "cash_in":
      return [["shock"], ["roar", 0.6]];
    case "forfeit":
      return [["shock"], ["gasp", 0.3]];
    case "reaction":
      return [[event.noise, 0, 0.8]];
    case "control":
    case "threat":
      return [];
  }
}
