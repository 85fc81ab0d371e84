// A crowd is many voices, each a little out of time and tune, with breath, through the resonances of one vowel.
import { bufferOf, type Layer, noise, RATE, type Sound, seeded } from "../studio";

/** The first three resonances of each vowel, in hertz. */
const VOWELS = {
  ah: [780, 1250, 2600],
  aw: [600, 900, 2500],
  eh: [600, 1750, 2550],
  ih: [430, 1950, 2600],
  oh: [480, 860, 2450],
  oo: [330, 760, 2300],
  uh: [620, 1200, 2450],
} as const;
const RESONANCE_GAINS = [1, 0.7, 0.25];
const VOICES = 18;

/** Its pitch moves from the first multiple of each voice's own to the second. */
type Syllable = [at: number, length: number, vowel: keyof typeof VOWELS, from: number, to?: number];

interface Manner {
  /** The range of the voices' own pitches. */
  low: number;
  high: number;
  /** The most seconds by which a voice is late. */
  ragged: number;
  attack: number;
  release: number;
  breath: number;
  /** Every second voice is an octave up, as when men and women chant one tune. */
  octaves?: boolean;
}

function voices(level: number, manner: Manner, syllables: Syllable[]): Layer {
  const { low, high, ragged, attack, release, breath } = manner;
  function build(context: BaseAudioContext): AudioNode {
    const random = seeded(low);
    const [throats, output] = [new GainNode(context), new GainNode(context)];
    const shape = (source: AudioNode, force: number, late: number) => {
      const envelope = new GainNode(context, { gain: 0 });
      for (const [at, length] of syllables)
        envelope.gain.setTargetAtTime(force, at + late, attack).setTargetAtTime(0, at + late + length, release);
      source.connect(envelope).connect(throats);
    };
    for (let count = 0; count < VOICES; count++) {
      const own = low * (high / low) ** random() * (manner.octaves && count % 2 ? 2 : 1);
      const late = random() * ragged;
      const throat = new OscillatorNode(context, { type: "sawtooth", frequency: own });
      for (const [at, length, , from, to = from * 0.96] of syllables) {
        throat.frequency.setTargetAtTime(own * from, at + late, attack);
        throat.frequency.setTargetAtTime(own * to, at + late + length * 0.4, length * 0.6);
      }
      // A steady pitch would sound like an organ.
      throat.detune.setValueCurveAtTime(
        new Float32Array(160).map(() => (random() - 0.5) * 130),
        0,
        10,
      );
      throat.start();
      shape(throat, 0.5 + random() / 2, late);
    }
    shape(noise(context), breath, ragged / 3);
    for (const [place, gain] of RESONANCE_GAINS.entries()) {
      const filter = new BiquadFilterNode(context, { type: "bandpass", Q: 3 + place });
      for (const [count, [at, , vowel]] of syllables.entries()) {
        const frequency = VOWELS[vowel][place] as number;
        if (count) filter.frequency.setTargetAtTime(frequency, at, attack);
        else filter.frequency.value = frequency;
      }
      throats.connect(filter).connect(new GainNode(context, { gain })).connect(output);
    }
    return output;
  }
  return { level, build };
}

/** A pair of hands at each of those times. */
function hands(level: number, times: number[]): Layer {
  function build(context: BaseAudioContext): AudioNode {
    const random = seeded(times.length);
    const samples = new Float32Array(Math.ceil((Math.max(...times) + 0.1) * RATE));
    for (const time of times) {
      const [start, force] = [Math.floor(time * RATE), 0.3 + random()];
      for (let at = 0; at < 800; at++)
        samples[start + at] = (samples[start + at] as number) + (random() - 0.5) * force * Math.exp(-at / 170);
    }
    const source = new AudioBufferSourceNode(context, { buffer: bufferOf(samples) });
    source.start();
    return source.connect(new BiquadFilterNode(context, { type: "bandpass", frequency: 1600, Q: 0.9 }));
  }
  return { level, build };
}

/** It builds quickly and thins out slowly. */
function applause(level: number, from: number, seconds: number): Layer {
  const random = seeded(1);
  const when = () => from + seconds * (0.2 * random() + 0.8 * Math.abs(random() - random()));
  return hands(level, Array.from({ length: Math.round(seconds * 90) }, when));
}

/** Someone with two fingers in their mouth. */
function whistles(level: number, times: number[]): Layer {
  function build(context: BaseAudioContext): AudioNode {
    const [tone, envelope] = [new OscillatorNode(context), new GainNode(context, { gain: 0 })];
    for (const [count, at] of times.entries()) {
      const top = 2500 + 300 * count;
      tone.frequency
        .setValueAtTime(1700, at)
        .setTargetAtTime(top, at, 0.06)
        .setTargetAtTime(1800, at + 0.35, 0.15);
      envelope.gain.setTargetAtTime(1, at, 0.04).setTargetAtTime(0, at + 0.4, 0.05);
    }
    tone.start();
    return tone.connect(envelope);
  }
  return { level, build };
}

const YELL: Manner = { low: 190, high: 520, ragged: 0.3, attack: 0.1, release: 0.5, breath: 9 };
const JEER: Manner = { low: 105, high: 250, ragged: 0.4, attack: 0.12, release: 0.35, breath: 2.5 };
const GASP: Manner = { low: 150, high: 380, ragged: 0.12, attack: 0.06, release: 0.25, breath: 6 };
const CHANT: Manner = { low: 160, high: 180, ragged: 0.045, attack: 0.02, release: 0.035, breath: 3.5, octaves: true };
const HUBBUB: Manner = { low: 120, high: 360, ragged: 1.6, attack: 0.6, release: 0.7, breath: 7 };

const sound = (seconds: number, loudness: number, ...layers: Layer[]): Sound => ({
  seconds,
  loudness,
  echo: 0.9,
  layers,
});

const BEAT = 0.42;
/** Terrace chants fall by a minor third. */
const [HIGH, LOW] = [1.19, 1];

/** Four beats of words and five claps, twice. Each syllable gives its length in beats. */
function chant(...words: [vowel: Syllable[2], beats: number, pitch: number][]): Sound {
  const random = seeded(words.length);
  const syllables: Syllable[] = [];
  const claps: number[] = [];
  for (const start of [0, 8]) {
    let beat = start;
    for (const [vowel, beats, pitch] of words) {
      syllables.push([beat * BEAT, beats * BEAT - 0.13, vowel, pitch]);
      beat += beats;
    }
    for (const clap of [4, 5, 6, 6.5, 7])
      for (let pair = 0; pair < 25; pair++) claps.push((start + clap) * BEAT + (random() + random()) * 0.025);
  }
  return { ...sound(16 * BEAT + 0.8, 0.13, voices(1, CHANT, syllables), hands(0.85, claps)), echo: 0.45 };
}

export const CROWD = {
  cheer: () =>
    sound(
      4,
      0.14,
      voices(1, YELL, [
        [0, 0.35, "eh", 1.12, 1.15],
        [0.4, 0.9, "ah", 1.15, 0.95],
      ]),
      applause(0.4, 0.3, 3),
      whistles(0.14, [0.6]),
    ),
  roar: () =>
    sound(
      6.5,
      0.19,
      voices(1, { ...YELL, release: 0.8 }, [
        [0, 0.45, "eh", 1.2, 1.25],
        [0.5, 2, "ah", 1.3, 1.05],
      ]),
      applause(0.45, 0.5, 5),
      whistles(0.15, [0.7, 1.9, 3]),
    ),
  boo: () => sound(4, 0.15, voices(1, JEER, [[0, 1.8, "oo", 1.08, 0.88]])),
  gasp: () => sound(2.5, 0.14, voices(1, GASP, [[0, 0.75, "oh", 1.35, 0.9]])),
  groan: () => sound(2.6, 0.1, voices(1, { ...GASP, ragged: 0.2 }, [[0, 0.9, "aw", 1, 0.65]])),
  applause: () => sound(3, 0.06, applause(1, 0, 2.3)),
  murmur: () =>
    sound(
      9,
      0.07,
      voices(1, HUBBUB, [
        [0, 1.3, "uh", 1, 1.1],
        [2, 1.1, "ah", 1.15, 1],
        [3.7, 1.3, "oh", 1.05, 0.9],
      ]),
      applause(0.25, 1, 6),
    ),
  lets_go: () => chant(["eh", 1, HIGH], ["oh", 1, HIGH], ["ah", 1, LOW], ["uh", 1, LOW]),
  awesome: () => chant(["ih", 1, HIGH], ["ih", 1, LOW], ["aw", 1, HIGH], ["uh", 1, LOW]),
  fight_forever: () => chant(["ah", 1.5, HIGH], ["aw", 0.5, LOW], ["eh", 1, HIGH], ["uh", 1, LOW]),
  one_more_time: () => chant(["uh", 1, HIGH], ["aw", 1, HIGH], ["ah", 1.6, LOW]),
  sold_out: () => chant(["oo", 1, LOW], ["oh", 1, HIGH], ["ah", 1.6, LOW]),
  deserve_it: () => chant(["oo", 1.5, HIGH], ["ih", 0.5, LOW], ["uh", 1, HIGH], ["ih", 1, LOW]),
};

/** The crowd calls "one", "two" or "three" along with the referee. */
export const counting = (level: number, place: number) =>
  voices(level, { ...CHANT, low: 165, high: 215 }, [[0.03, 0.26, (["uh", "oo", "ih"] as const)[place] ?? "ah", 1.1]]);
