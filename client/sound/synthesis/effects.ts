// The sounds of the ring, and the stings.
import { COUNT_MS } from "../../tv/timing";
import type { Layer, Sound } from "../studio";
import { counting } from "./crowd";
import * as the from "./instruments";
import { layerOf, type Part, secondsOf } from "./score";
import { type Patch, played } from "./synth";

/** Each hit is softer than the last by the factor `fading`. */
const struck = (patch: Patch, level: number, times: number[], fading = 1): Layer =>
  played(
    patch,
    level,
    times.map((at, count) => ({ at, length: 0.03, pitches: [], force: fading ** count })),
  );

// A ring bell's overtones are out of tune with each other, and the high ones die first. Close pairs make it shimmer.
const BELL_HUM: Patch = {
  waves: [
    ["sine", 1, 1],
    ["sine", 1.004, 0.4],
    ["sine", 2.32, 0.8],
    ["sine", 2.329, 0.3],
  ],
  pitch: 940,
  decay: 0.42,
};
const BELL_CLANG: Patch = {
  waves: [
    ["sine", 3.87, 1],
    ["sine", 5.61, 0.6],
    ["sine", 7.43, 0.35],
  ],
  pitch: 940,
  decay: 0.11,
};
const HAMMER: Patch = { noise: 1, decay: 0.006, highpass: 1800 };
const DIE: Patch = {
  waves: [
    ["sine", 1, 0.7],
    ["sine", 1.71, 0.5],
  ],
  noise: 0.8,
  pitch: 1900,
  attack: 0.0003,
  decay: 0.006,
  highpass: 900,
};
const TABLE: Patch = { waves: [["sine", 1, 1]], pitch: 260, attack: 0.0005, decay: 0.012 };
const CANVAS: Patch = { noise: 1, decay: 0.03, lowpass: [4000, 1200, 0.03], highpass: 350 };
const BOARDS: Patch = {
  waves: [
    ["sine", 1, 1],
    ["sine", 2.3, 0.5],
  ],
  noise: 0.8,
  pitch: 78,
  bend: [2, 0.015],
  decay: 0.09,
  lowpass: [600, 600, 0],
};
const HORN: Patch = {
  waves: [
    ["sawtooth", 1, 1],
    ["square", 1.26, 0.5],
  ],
  attack: 0.005,
  decay: 1,
  sustain: 1,
  lowpass: [2200, 2200, 0],
};

const bell = (times: number[]): Sound => ({
  seconds: Math.max(...times) + 2.4,
  loudness: 0.17,
  echo: 0.35,
  layers: [struck(BELL_HUM, 1, times), struck(BELL_CLANG, 0.6, times), struck(HAMMER, 0.25, times)],
});

function sting(tempo: number, steps: number, ...parts: Part[]): Sound {
  const metre = { tempo, steps, bars: 1 };
  return {
    seconds: secondsOf(metre) + 1.4,
    loudness: 0.18,
    echo: 0.45,
    layers: parts.map((part) => layerOf(metre, part)),
  };
}

export const COUNT_SECONDS = COUNT_MS / 1000;

/** One slap of the mat. A count is made of separate ones, so that a near fall begins exactly as a fall does. */
const count = (place: number): Sound => ({
  seconds: 1.2,
  loudness: 0.13,
  echo: 0.4,
  layers: [struck(CANVAS, 0.8, [0]), struck(BOARDS, 0.8, [0]), counting(0.7, place)],
});

export const EFFECTS = {
  bell: () => bell([0, 0.24, 0.48]),
  final_bell: () => bell([0, 0.17, 0.34, 0.51, 0.68]),
  dice: (): Sound => {
    const [one, other] = [
      [0, 0.13, 0.23, 0.31, 0.37, 0.41],
      [0.04, 0.19, 0.3, 0.39, 0.46, 0.51, 0.55],
    ];
    const layers = [
      struck(DIE, 1, one, 0.8),
      struck({ ...DIE, pitch: 2350 }, 0.9, other, 0.82),
      struck(TABLE, 0.7, one, 0.7),
    ];
    return { seconds: 0.9, loudness: 0.05, echo: 0.08, layers };
  },
  slam: (): Sound => ({
    seconds: 1.4,
    loudness: 0.13,
    echo: 0.5,
    layers: [
      struck({ ...BOARDS, pitch: 88, decay: 0.13 }, 1, [0, 0.16], 0.4),
      struck({ ...CANVAS, decay: 0.07 }, 1, [0]),
    ],
  }),
  tag: (): Sound => ({ seconds: 0.9, loudness: 0.05, echo: 0.4, layers: [struck(the.CLAP, 1, [0])] }),
  one: () => count(0),
  two: () => count(1),
  three: () => count(2),
  buzzer: () => ({ ...sting(120, 5, [HORN, 1, "A3:5"]), loudness: 0.12 }),
  titles: () =>
    sting(
      140,
      28,
      [the.GUITAR, 0.55, "A2:3 A2:3 C3:2 D3:3 D3:3 G2:2 A2:12"],
      [the.BRASS, 0.5, "E4+A4:3 E4+A4:3 G4+C5:2 A4+D5:3 A4+D5:3 D5+G5:2 E5+A5:12"],
      [the.KICK, 0.9, "x..x..x.x..x..x.x..........."],
      [the.SNARE, 0.5, "......x.....xxxx............"],
      [the.CRASH, 0.25, "x:16 x:12"],
    ),
  title_change: () =>
    sting(
      126,
      28,
      [the.BRASS, 0.7, "E4+G4+C5:2 E4+G4+C5 E4+G4+C5 G4+C5+E5:4 Ab4+C5+Eb5:4 Bb4+D5+F5:4 C5+E5+G5:12"],
      [the.BASS, 0.4, "C2:8 Ab1:4 Bb1:4 C2:12"],
      [the.TIMPANI, 0.7, "C3:4 G2:4 Ab2:4 Bb2 Bb2 Bb2 Bb2 C3:12"],
      [the.CRASH, 0.3, ".:16 x:12"],
    ),
  mythic: () =>
    sting(
      150,
      22,
      [the.KEYS, 0.5, "D5 E5 F#5 A5 B5 D6 E6 F#6 A6:14"],
      [the.STRINGS, 0.6, ".:8 D4+A4+E5+F#5:14"],
      [the.TIMPANI, 0.9, "D2:8 D2:14"],
      [the.CRASH, 0.3, ".:8 x:14"],
    ),
  shock: () =>
    sting(
      130,
      14,
      [the.BRASS, 0.7, "C3+G3+Eb4:2 . B2+F3+D4+Ab4:11"],
      [the.TIMPANI, 0.9, "C3:3 F2:11"],
      [the.CRASH, 0.2, ".:3 x:11"],
    ),
  reveal: () =>
    sting(
      150,
      14,
      [the.SNARE, 0.45, "oooooxxx......"],
      [the.BRASS, 0.6, ".:8 G3+D4+G4:6"],
      [the.TIMPANI, 0.8, ".:8 G2:6"],
    ),
};
