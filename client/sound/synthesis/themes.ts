// The entrance themes. Each starts on its hook, since an entrance may last only a few seconds.
import type { Person } from "../../generated/table";
import type { Sound } from "../studio";
import * as the from "./instruments";
import { layerOf, type Metre, type Part, secondsOf } from "./score";

export type ThemeId = Person["theme"];

interface Theme extends Metre {
  name: string;
  style: string;
  parts: Part[];
}

export const MUSIC_LOUDNESS = 0.17;

const bars = (bar: string, times: number) => Array(times).fill(bar).join("|");
const CRASHES: Part = [the.CRASH, 0.2, "x:16 | .:16 | .:16 | .:16"];

export const THEMES: Record<ThemeId, Theme> = {
  rock: {
    name: "Folding Chair",
    style: "Hard rock",
    tempo: 138,
    bars: 8,
    steps: 16,
    parts: [
      [the.KICK, 0.9, "x.....x.x.x....."],
      [the.SNARE, 0.6, `${bars("....x.......x...", 3)} | ....x.....oxxoxx`],
      [the.OPEN_HAT, 0.12, "x.o.x.o.x.o.x.o."],
      CRASHES,
      [
        the.BASS,
        0.45,
        "E2 E2 E2 G2 G2 E2 A2 A2 | E2 E2 E2 D2 D2 B1 A1 G1 | C2 C2 C2 C2 C2 C2 G2 G2 | D2 D2 D2 D2 D2 A1 B1 D2",
        2,
      ],
      [
        the.GUITAR,
        0.55,
        "E2:3 . E2:2 G2:4 E2 E2 A2:4 | E2:3 . E2:2 D3:4 B2:2 A2:2 G2:2 | C3:6 C3 C3 C3:4 G2:4 | D3:6 D3 D3 D3:2 A2:2 B2:2 D3:2",
      ],
      [
        the.LEAD_GUITAR,
        0.42,
        `.:16 | .:16 | .:16 | .:10 B4 D5 D#5 |
        E5:6 G5:4 E5 A5:4 | B5:6 A5:4 G5 E5 D5 | E5:6 G5:4 E5 G5:4 | F#5:6 A5:4 F#5 D5:4`,
        2,
      ],
    ],
  },
  doom: {
    name: "The Long Walk",
    style: "Doom, with a tolling bell",
    tempo: 68,
    bars: 4,
    steps: 16,
    parts: [
      [the.KICK, 0.95, "x.....x.x....... | x.....x.x.....xx"],
      [the.BIG_SNARE, 0.6, "....x.......x..."],
      [the.OPEN_HAT, 0.07, "x.o.x.o.x.o.x.o."],
      [the.CHURCH_BELL, 0.6, "D4:16"],
      [
        the.BASS,
        0.4,
        "D2:5 . D2:2 Eb2:4 .:4 | D2:5 . D2:2 F2:3 Eb2:3 .:2 | Bb1:5 . Bb1:2 G1:4 .:4 | A1:5 . A1:2 Bb1:3 A1:3 .:2",
      ],
      [
        the.GUITAR,
        0.4,
        "D2:5 . D2:2 Eb2:4 .:4 | D2:5 . D2:2 F2:3 Eb2:3 .:2 | Bb2:5 . Bb2:2 G2:4 .:4 | A2:5 . A2:2 Bb2:3 A2:3 .:2",
      ],
      [
        the.ORGAN,
        0.42,
        ".:2 A4 D5 F5 G5:3 Eb5:3 .:2 | .:2 A4 D5 F5 A5:3 G5:3 .:2 | F5:4 D5 F5 Bb5:4 G5:4 | E5:4 C#5 E5 F5:3 E5:3 C#5",
        2,
      ],
    ],
  },
  hip_hop: {
    name: "Winner’s Purse",
    style: "Hip-hop",
    tempo: 90,
    bars: 4,
    steps: 16,
    swing: 0.22,
    parts: [
      [the.KICK, 1, "x......x..x..... | x..x...x..x....o"],
      [the.SNARE, 0.55, "....x.......x..."],
      [the.CLAP, 0.3, "....x.......x..."],
      [the.HAT, 0.13, "x.o.x.oox.o.x.o. | x.o.x.oox.o.xoxo"],
      [
        the.SUB_BASS,
        0.55,
        "C2:6 . C2:3 Eb2:4 .:2 | C2:3 C2:3 . Bb1:3 G1:4 .:2 | Ab1:6 . Ab1:3 C2:4 .:2 | G1:3 G1:3 . B1:3 D2:4 .:2",
      ],
      [the.BRASS, 0.36, "C4+Eb4+G4:2 .:14 | .:16 | C4+Eb4+Ab4:2 .:14 | B3+D4+G4:2 . B3+D4+G4:2 .:11"],
      [
        the.KEYS,
        0.55,
        "G5:2 C6 G5:3 Eb5:2 F5 G5:3 Eb5:2 C5:2 | G5:2 C6 G5:3 Eb5:2 D5:2 Bb4:6 | Ab5:2 C6 Ab5:3 Eb5:2 F5 Ab5:3 Eb5:2 C5:2 | G5:3 F5:3 D5:2 B4:2 D5:2 F5:4",
      ],
    ],
  },
  synth: {
    name: "Neon Dropkick",
    style: "Eighties synthesisers",
    tempo: 120,
    bars: 8,
    steps: 16,
    parts: [
      [the.KICK, 0.9, "x...x...x...x..."],
      [the.BIG_SNARE, 0.5, `${bars("....x.......x...", 3)} | ....x.......x.xx`],
      [the.HAT, 0.11, "ooxoooxoooxoooxo"],
      [
        the.SLAP_BASS,
        0.48,
        "A1 A2 A1 A2 A1 A2 A1 A2 | F1 F2 F1 F2 F1 F2 F1 F2 | D2 D3 D2 D3 D2 D3 D2 D3 | E2 E3 E2 E3 E2 E3 G2 G3",
        2,
      ],
      [the.STRINGS, 0.24, "A3+C4+E4 | A3+C4+F4 | A3+D4+F4 | G3+B3+E4", 16],
      [
        the.SYNTH,
        0.48,
        `E5:3 A5:3 B5 C6:4 B5 E5 | F5:3 A5:3 B5 C6:6 .:2 | D6:3 C6:3 A5 F5:4 A5 C6 | B5:6 G5 E5:6 .:2 |
        E5:3 A5:3 B5 C6:4 B5 E5 | F5:3 A5:3 C6 E6:6 .:2 | F6:3 E6:3 D6 A5:4 C6 D6 | B5:8 G5 A5 B5 .:2`,
        2,
      ],
    ],
  },
  lucha: {
    name: "Fiesta en la Lona",
    style: "Trumpets, in six-eight",
    tempo: 165,
    bars: 12,
    steps: 12,
    parts: [
      [the.KICK, 0.7, "x.....x..... | x...x...x..."],
      [the.CLAP, 0.3, "....x.....x. | ..x...x...x."],
      [the.SHAKER, 0.13, "x.o.o.x.o.o."],
      [
        the.ROUND_BASS,
        0.6,
        `G2:6 D2:6 | G2 B2 D3 | D2:6 A2:6 | D2 F#2 A2 | D2:6 A2:6 | G2 D2 G2 |
        C3:6 G2:6 | C3 G2 E2 | G2:6 D2:6 | G2 B2 D3 | D2:6 A2:6 | G2 D2 G2`,
        4,
      ],
      [
        the.PLUCK,
        0.3,
        [
          ["G3+B3+D4", 2],
          ["F#3+A3+D4", 3],
          ["G3+B3+D4", 1],
          ["G3+C4+E4", 2],
          ["G3+B3+D4", 2],
          ["F#3+C4+D4", 1],
          ["G3+B3+D4", 1],
        ]
          .map(([chord, times]) => bars(`.:2 ${chord} ${chord} .:2 ${chord} ${chord}`, Number(times)))
          .join("|"),
        2,
      ],
      [
        the.TRUMPET,
        0.58,
        `B4+D5 B4+D5 B4+D5 B4+G5:4 D5+B5 | C5+A5:4 B4+G5:4 B4+D5:4 | A4+F#5 A4+F#5 B4+G5 C5+A5:4 A4+F#5 | F#4+D5:8 .:4 |
        C5+A5 D5+B5 E5+C6 D5+B5 C5+A5 A4+F#5 | B4+G5:8 .:4 | C5+E5 C5+E5 C5+G5 E5+C6:6 | D5+B5:4 C5+A5:4 C5+G5:4 |
        B4+D5 B4+D5 B4+G5 D5+B5:6 | C5+A5:4 B4+G5:4 B4+D5:4 | C5+A5 D5+B5 C5+A5 A4+F#5 G4+E5 A4+F#5 | B4+G5:4 .:2 B4+G5 .:4`,
        2,
      ],
    ],
  },
  fanfare: {
    name: "By Royal Decree",
    style: "A march for brass",
    tempo: 108,
    bars: 8,
    steps: 16,
    parts: [
      [the.TIMPANI, 0.7, "Bb2:8 F2:8 | Bb2:12 Bb2 Bb2 | Eb2:8 Bb2:8 | F2:8 F2 F2 F2 F2", 2],
      [the.SNARE, 0.3, "x..ox.o.x..ox.o. | x..ox.o.ooooxoxo"],
      CRASHES,
      [
        the.ROUND_BASS,
        0.5,
        "Bb1 F2 Bb1 F2 | G2 D2 G2 F2 | Eb2 G2 Bb1 D2 | F2 C2 F2 A1 | Bb1 F2 Bb1 F2 | Gb2 Gb2 Ab2 Ab2 | Bb2 G2 Eb2 F2 | Bb1 F2 Bb1 .:4",
        4,
      ],
      [
        the.STRINGS,
        0.27,
        "F3+Bb3+D4:16 | G3+Bb3+D4:16 | G3+Bb3+Eb4 F3+Bb3+D4 | F3+A3+C4:16 | F3+Bb3+D4:16 | Gb3+Bb3+Db4 Ab3+C4+Eb4 | F3+Bb3+D4 G3+Bb3+Eb4:4 F3+A3+C4:4 | F3+Bb3+D4:12 .:4",
        8,
      ],
      [
        the.BRASS,
        0.6,
        `Bb4:3 Bb4 D5:3 Bb4 F5:6 D5:2 | G5:3 F5 D5:3 Bb4 D5:8 | Eb5:3 F5 G5:4 F5:3 D5 Bb4:4 | C5:3 C5 A4:3 C5 F5:6 .:2 |
        Bb4:3 Bb4 D5:3 Bb4 F5:6 D5:2 | Gb5:3 F5 Gb5:4 Ab5:3 Gb5 Ab5:4 | Bb5:6 F5:2 G5:4 A5:4 | Bb5:12 .:4`,
      ],
    ],
  },
  country: {
    name: "Dust and Spurs",
    style: "A western gallop",
    tempo: 124,
    bars: 8,
    steps: 16,
    parts: [
      [the.KICK, 0.7, "x...x...x...x..."],
      [the.SNARE, 0.25, "ooxoooxoooxoooxo"],
      [the.BLOCK, 0.2, "x.oox.oox.oox.oo"],
      [
        the.ROUND_BASS,
        0.6,
        "D2 A2 D2 A2 | D2 A2 D2 E2 | F2 C3 F2 C3 | G2 D2 G2 A2 | D2 A2 D2 A2 | C2 G2 C2 G2 | Bb1 F2 A1 E2 | D2 A2 D2 A1",
        4,
      ],
      [
        the.PLUCK,
        0.3,
        [
          bars("D4 F4 A4 D4 F4 A4 D4 A4 D4 F4 A4 D4 F4 A4 F4 A4", 2),
          "C4 F4 A4 C4 F4 A4 C4 A4 C4 F4 A4 C4 F4 A4 F4 A4",
          "D4 G4 B4 D4 G4 B4 D4 B4 D4 G4 B4 D4 G4 B4 G4 B4",
          "D4 F4 A4 D4 F4 A4 D4 A4 D4 F4 A4 D4 F4 A4 F4 A4",
          "C4 E4 G4 C4 E4 G4 C4 G4 C4 E4 G4 C4 E4 G4 E4 G4",
          "D4 F4 Bb4 D4 F4 Bb4 D4 Bb4 C#4 E4 A4 C#4 E4 A4 E4 A4",
          "D4 F4 A4 D4 F4 A4 D4 A4 D4:8",
        ].join("|"),
      ],
      [
        the.WHISTLE,
        0.42,
        "D6:6 F6 A6:8 | G6 F6 E6 F6 D6:6 .:2 | C6:6 F6 A6:6 C7 | B6:6 G6 D6:6 .:2 | D6:6 F6 A6:8 | G6:4 E6 G6 C6:6 .:2 | D6:4 F6:4 E6:4 C#6:4 | D6:12 .:4",
        2,
      ],
    ],
  },
  funk: {
    name: "Sequins",
    style: "Funk",
    tempo: 110,
    bars: 8,
    steps: 16,
    swing: 0.1,
    parts: [
      [the.KICK, 0.9, "x..x....x.x..... | x..x....x.x...x."],
      [the.SNARE, 0.55, "....x..o.o..x... | ....x..o.o..x..o"],
      [the.HAT, 0.12, "xoxoxoxoxoxoxo.."],
      [the.OPEN_HAT, 0.12, "..............x."],
      [
        the.SLAP_BASS,
        0.65,
        `E2:2 . E2 .:2 E3 D3 B2:2 D3 E3 . G2 A2 B2 | E2:2 . E2 .:2 E3 . G2:2 G#2:2 . B2 D3 E3 |
        A1:2 . A1 .:2 A2 G2 E2:2 G2 A2 . C2 C#2 E2 | A1:2 . A1 .:2 A2 . B1:2 B2:2 D2:2 D#2:2`,
      ],
      [
        the.CLAVINET,
        0.28,
        `${bars(".:2 G3+D4 . G3+D4 G3+D4 . G3+D4 .:2 G3+D4 .:2 A3+E4 G3+D4 .", 2)} | ${bars(".:2 G3+C#4 . G3+C#4 G3+C#4 . G3+C#4 .:2 G3+C#4 .:2 A3+E4 G3+C#4 .", 2)}`,
      ],
      [
        the.BRASS,
        0.52,
        `B4+E5 .:2 B4+E5 .:2 D5+G5:2 B4+E5 . A4+D5 B4+E5:3 .:2 | .:10 G4+B4 A4+D5 . B4+E5 D5+G5:2 |
        E5+A5 .:2 E5+A5 .:2 C#5+G5:2 C#5+E5 . B4+D5 C#5+E5:3 .:2 | .:8 F#5+B5 . F#5+A5 . D5+F#5:3 .`,
      ],
    ],
  },
};

/** Once through, with room for the last note to ring. */
export function themeSound(id: ThemeId): Sound {
  const theme = THEMES[id];
  const layers = theme.parts.map((part) => layerOf(theme, part));
  return { seconds: secondsOf(theme) + 1.5, loudness: MUSIC_LOUDNESS, echo: 0.3, layers };
}
