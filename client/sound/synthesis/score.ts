// Music as text. Bars are parted by "|", and a part repeats until the piece ends.
//   Notes: "E4:3 G4+B4 .:2" is E4 for three steps, a chord for the part's usual length, and a rest of two.
//   Drums: "x..o" is a hit, two rests and a soft hit, one step each.
import type { Layer } from "../studio";
import { type Note, type Patch, played } from "./synth";

export interface Metre {
  /** Beats a minute, where a beat is four steps. */
  tempo: number;
  bars: number;
  /** How many steps make a bar. */
  steps: number;
  /** How late every second step comes, as a share of a step. */
  swing?: number;
}

export type Part = [patch: Patch, level: number, text: string, usualSteps?: number];

const SEMITONES = "C.D.EF.G.A.B";

function pitchOf(name: string): number {
  const [, letter = "", accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  if (!letter) throw new Error(`${name} is not a note.`);
  const shift = accidental === "#" ? 1 : accidental === "b" ? -1 : 0;
  return 440 * 2 ** ((SEMITONES.indexOf(letter) + shift - 9) / 12 + Number(octave) - 4);
}

export const secondsOf = ({ tempo, bars, steps }: Metre) => (bars * steps * 15) / tempo;

export function layerOf({ tempo, bars, steps, swing = 0 }: Metre, [patch, level, text, usual = 1]: Part): Layer {
  const timeOf = (step: number) => ((step + (step % 2) * swing) * 15) / tempo;
  const written = text.split("|").map((bar) => bar.trim());
  const notes: Note[] = [];
  let step = 0;
  for (let bar = 0; bar < bars; bar++) {
    const line = written[bar % written.length] ?? "";
    for (const token of line.split(/^[xo.]+$/.test(line) ? "" : /\s+/)) {
      const [name = "", count = usual] = token.split(":");
      const at = timeOf(step);
      step += Number(count);
      if (name === ".") continue;
      const pitches = name === "x" || name === "o" ? [] : name.split("+").map(pitchOf);
      notes.push({ at, length: timeOf(step) - at, pitches, force: name === "o" ? 0.45 : 1 });
    }
    if (step !== (bar + 1) * steps) throw new Error(`This bar is not ${steps} steps long: ${line}`);
  }
  return played(patch, level, notes);
}
