// Every low instrument has overtones, since a television's speakers give little below 150 Hz.
import type { Patch } from "./synth";

export const KICK: Patch = { waves: [["sine", 1, 1]], pitch: 56, bend: [4.5, 0.016], decay: 0.07, drive: 1.8 };
export const SNARE: Patch = {
  waves: [["triangle", 1, 0.9]],
  noise: 1,
  pitch: 185,
  bend: [1.5, 0.01],
  decay: 0.055,
  lowpass: [7500, 7500, 0],
  highpass: 140,
};
export const BIG_SNARE: Patch = { ...SNARE, pitch: 150, decay: 0.13, lowpass: [7000, 2500, 0.15] };
export const CLAP: Patch = { noise: 1, attack: 0.003, decay: 0.04, lowpass: [2600, 2600, 0, 3], highpass: 900 };
export const HAT: Patch = { noise: 1, decay: 0.018, highpass: 7000 };
export const OPEN_HAT: Patch = { ...HAT, decay: 0.07, highpass: 6000 };
export const SHAKER: Patch = { noise: 1, attack: 0.008, decay: 0.025, highpass: 4500 };
export const CRASH: Patch = { noise: 1, decay: 0.5, lowpass: [12_000, 6000, 0.6], highpass: 3200 };
export const BLOCK: Patch = {
  waves: [
    ["sine", 1, 1],
    ["sine", 2.6, 0.4],
  ],
  noise: 0.15,
  pitch: 950,
  decay: 0.016,
};
export const TIMPANI: Patch = {
  waves: [
    ["sine", 1, 1],
    ["sine", 1.5, 0.6],
    ["sine", 1.99, 0.4],
    ["sine", 2.44, 0.25],
  ],
  noise: 0.5,
  bend: [1.08, 0.03],
  decay: 0.3,
  lowpass: [1800, 400, 0.05],
};

export const BASS: Patch = {
  waves: [
    ["sawtooth", 1, 0.7],
    ["sine", 1, 0.5],
  ],
  attack: 0.003,
  decay: 0.2,
  sustain: 0.6,
  lowpass: [1600, 550, 0.08],
};
export const SLAP_BASS: Patch = { ...BASS, decay: 0.12, sustain: 0.4, lowpass: [3000, 450, 0.06, 7] };
export const ROUND_BASS: Patch = {
  waves: [
    ["triangle", 1, 1],
    ["sawtooth", 1, 0.45],
  ],
  attack: 0.004,
  decay: 0.22,
  sustain: 0.2,
  lowpass: [1100, 450, 0.1],
};
export const SUB_BASS: Patch = {
  waves: [
    ["sine", 1, 0.8],
    ["sine", 2, 0.2],
  ],
  attack: 0.003,
  bend: [1.6, 0.015],
  decay: 0.4,
  sustain: 0.3,
  drive: 3.5,
};

/** Each note is a power chord: its fifth and octave go through the same overdrive. */
export const GUITAR: Patch = {
  waves: [
    ["sawtooth", 1, 0.35],
    ["sawtooth", 1.4983, 0.3],
    ["sawtooth", 2.006, 0.25],
  ],
  attack: 0.002,
  decay: 0.25,
  sustain: 0.65,
  drive: 9,
  lowpass: [4200, 2400, 0.12, 2],
  highpass: 110,
};
export const LEAD_GUITAR: Patch = {
  waves: [
    ["sawtooth", 1, 0.6],
    ["sine", 2, 0.3],
  ],
  attack: 0.004,
  decay: 0.4,
  sustain: 0.75,
  bend: [0.95, 0.025],
  vibrato: 20,
  drive: 5,
  lowpass: [3200, 3200, 0, 2],
  highpass: 300,
};
export const PLUCK: Patch = {
  waves: [
    ["sawtooth", 1, 0.7],
    ["triangle", 2, 0.3],
  ],
  decay: 0.13,
  lowpass: [5000, 1100, 0.06],
  highpass: 180,
};
export const CLAVINET: Patch = {
  waves: [
    ["square", 1, 0.5],
    ["sawtooth", 2, 0.4],
  ],
  decay: 0.08,
  sustain: 0.25,
  release: 0.01,
  lowpass: [3400, 900, 0.05, 8],
  highpass: 300,
};
export const KEYS: Patch = {
  waves: [
    ["triangle", 1, 1],
    ["sine", 2.002, 0.45],
    ["sine", 4, 0.15],
  ],
  attack: 0.002,
  decay: 0.35,
};
export const ORGAN: Patch = {
  waves: [
    ["triangle", 1, 1],
    ["sine", 2.003, 0.7],
    ["sine", 3, 0.45],
    ["sine", 4.005, 0.35],
    ["sine", 6, 0.15],
  ],
  attack: 0.015,
  decay: 1,
  sustain: 0.7,
  release: 0.06,
};
export const BRASS: Patch = {
  waves: [
    ["sawtooth", 1, 0.7],
    ["sawtooth", 1.005, 0.3],
  ],
  attack: 0.012,
  decay: 0.2,
  sustain: 0.75,
  release: 0.03,
  bend: [0.975, 0.02],
  lowpass: [700, 3200, 0.035, 1],
};
export const TRUMPET: Patch = {
  ...BRASS,
  waves: [["sawtooth", 1, 1]],
  attack: 0.008,
  vibrato: 22,
  lowpass: [1200, 3800, 0.025, 3],
  highpass: 450,
};
export const STRINGS: Patch = {
  waves: [
    ["sawtooth", 0.997, 0.5],
    ["sawtooth", 1.004, 0.4],
  ],
  attack: 0.06,
  decay: 0.6,
  sustain: 0.6,
  release: 0.1,
  lowpass: [1900, 1900, 0],
};
export const SYNTH: Patch = {
  waves: [
    ["sawtooth", 1, 0.6],
    ["square", 1.006, 0.35],
  ],
  attack: 0.004,
  decay: 0.3,
  sustain: 0.7,
  release: 0.06,
  vibrato: 9,
  lowpass: [6000, 2800, 0.2, 3],
};
export const WHISTLE: Patch = {
  waves: [
    ["sine", 1, 1],
    ["sine", 2, 0.06],
  ],
  attack: 0.015,
  decay: 0.5,
  sustain: 0.75,
  release: 0.04,
  bend: [0.93, 0.03],
  vibrato: 28,
};
/** A church bell's overtones include a minor third. */
export const CHURCH_BELL: Patch = {
  waves: [
    ["sine", 0.5, 0.5],
    ["sine", 1, 0.8],
    ["sine", 1.19, 0.6],
    ["sine", 2, 1],
    ["sine", 3.01, 0.5],
    ["sine", 4.17, 0.3],
  ],
  decay: 0.9,
  lowpass: [5000, 700, 0.6],
};
