// How long each event has the screen. No picture is up for less than a second, so nothing can flash.
import type { Event } from "../generated/live";

export interface Timing {
  /** In milliseconds. 0 for an event that has no picture of its own. */
  ms: number;
  /** Its length when a later command's beat is waiting. */
  least: number;
  /** It takes over the screen. */
  covers: boolean;
  /** It is among the last to be dropped when the TV is behind. */
  major: boolean;
}

/** The time from one slap of the mat to the next. The first comes as the beat begins. */
export const COUNT_MS = 650;

const NONE: Timing = { ms: 0, least: 0, covers: false, major: false };
const ROLL: Timing = { ...NONE, ms: 2000, least: 1200 };
const minor = (ms: number, least = Math.max(1000, ms / 2)): Timing => ({ ms, least, covers: true, major: false });
const major = (ms: number, least: number): Timing => ({ ms, least, covers: true, major: true });

/** `together` is every event of the same command. */
export function timingOf(event: Event, together: Event[]): Timing {
  const comesWith = (kind: Event["event"]) => together.some((other) => other.event === kind);
  switch (event.event) {
    case "on_air":
      return major(4500, 2500);
    case "off_air":
      return major(12_000, 1500);
    case "segment":
      return event.kind === "match" ? minor(3200) : NONE;
    case "bell":
      return minor(1400);
    case "dice":
      return { ...ROLL, major: comesWith("fall") };
    case "outcome":
      if (event.tier === "mythic") return major(2800, 1600);
      return comesWith("fall") && !comesWith("dice") ? { ...ROLL, major: true } : NONE;
    case "interrupt":
      return comesWith("escape") ? NONE : minor(1500);
    case "run_in":
      return minor(2400);
    case "entrant":
      return minor(2800);
    case "elimination":
      return minor(2400, 1400);
    case "escape":
      if (event.kind === "answer") return NONE;
      return isNearFall(event) ? minor(2 * COUNT_MS + 1600, 2 * COUNT_MS + 900) : minor(1800);
    case "reveal":
      // A reveal that comes with its fall is skipped, since it would spoil the count.
      return event.swerve || !comesWith("fall") ? major(3600, 2400) : NONE;
    case "fall": {
      const count = event.method === "pinfall" ? 3 * COUNT_MS : 0;
      return major(count + (comesWith("title_change") ? 1600 : 3000), count + 1400);
    }
    case "title_change":
      return event.holders.length ? major(5000, 2500) : NONE;
    case "ringside":
    case "team_change":
      return minor(2600);
    case "forfeit":
      return major(5000, 3200);
    case "betrayal":
    case "contract":
    case "cash_in":
    case "top_spot":
    case "turn":
      return major(3200, 2000);
    case "entrance":
    case "control":
    case "reaction":
    case "tag":
    case "threat":
      return NONE;
  }
}

export const isNearFall = ({ kind }: { kind: string }) => kind === "kick_out" || kind === "false_finish";
