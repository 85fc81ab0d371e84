// One synthesiser for every instrument and drum. A voice's nodes last the whole piece, which keeps rendering cheap.
import { type Layer, noise } from "../studio";

/** Times are in seconds. A note with several pitches is a chord, and a drum's has none. */
export interface Note {
  at: number;
  length: number;
  pitches: number[];
  force: number;
}

type Wave = [shape: "sine" | "triangle" | "square" | "sawtooth", ratio: number, gain: number];

/** `attack`, `decay` and `release` are time constants, in seconds. */
export interface Patch {
  waves?: Wave[];
  noise?: number;
  /** For a note that gives none. */
  pitch?: number;
  attack?: number;
  decay: number;
  /** The share of its level that a held note keeps. Without it, a note rings on past its end. */
  sustain?: number;
  release?: number;
  /** The pitch starts at this multiple of the note's. */
  bend?: [ratio: number, seconds: number];
  /** In cents. */
  vibrato?: number;
  drive?: number;
  /** The filter moves from the first frequency to the second on each note. */
  lowpass?: [from: number, to: number, seconds: number, resonance?: number];
  highpass?: number;
}

function overdrive(context: BaseAudioContext, amount: number): AudioNode {
  const curve = new Float32Array(1025).map((_, at) => Math.tanh((at / 512 - 1) * amount));
  return new WaveShaperNode(context, { curve, oversample: "2x" });
}

function glide(param: AudioParam, at: number, from: number, to: number, seconds: number): void {
  param.setValueAtTime(from, at).setTargetAtTime(to, at, seconds);
}

function voice(context: BaseAudioContext, patch: Patch, notes: Note[], place: number): AudioNode {
  const { attack = 0.001, decay, sustain, release = 0.02, bend, lowpass } = patch;
  const sum = new GainNode(context);
  const wobble = new GainNode(context, { gain: patch.vibrato });
  if (patch.vibrato) {
    const slow = new OscillatorNode(context, { frequency: 5.5 });
    slow.connect(wobble);
    slow.start();
  }
  for (const [type, ratio, gain] of patch.waves ?? []) {
    const tone = new OscillatorNode(context, { type });
    for (const { at, pitches } of notes) {
      const pitch = (pitches[place] ?? patch.pitch ?? 0) * ratio;
      if (bend) glide(tone.frequency, at, pitch * bend[0], pitch, bend[1]);
      else tone.frequency.setValueAtTime(pitch, at);
    }
    if (patch.vibrato) wobble.connect(tone.detune);
    tone.connect(new GainNode(context, { gain })).connect(sum);
    tone.start(notes[0]?.at);
  }
  if (patch.noise)
    noise(context)
      .connect(new GainNode(context, { gain: patch.noise }))
      .connect(sum);

  let chain: AudioNode = patch.drive ? sum.connect(overdrive(context, patch.drive)) : sum;
  if (lowpass) {
    const [from, to, seconds, Q = 0] = lowpass;
    const filter = new BiquadFilterNode(context, { frequency: from, Q });
    if (from !== to) {
      for (const { at } of notes)
        filter.frequency.setTargetAtTime(from, at, 0.002).setTargetAtTime(to, at + 0.008, seconds);
    }
    chain = chain.connect(filter);
  }
  if (patch.highpass)
    chain = chain.connect(new BiquadFilterNode(context, { type: "highpass", frequency: patch.highpass }));

  const envelope = new GainNode(context, { gain: 0 });
  for (const { at, length, force } of notes) {
    // A note ends a little early, so that a repeat of the same pitch is heard as one.
    const end = at + Math.max(length * 0.7, length - 0.05);
    envelope.gain.setTargetAtTime(force, at, attack);
    if (at + 4 * attack < end) envelope.gain.setTargetAtTime(force * (sustain ?? 0), at + 4 * attack, decay);
    if (sustain !== undefined) envelope.gain.setTargetAtTime(0, end, release);
  }
  return chain.connect(envelope);
}

/** `notes` must be in order. */
export function played(patch: Patch, level: number, notes: Note[]): Layer {
  function build(context: BaseAudioContext): AudioNode {
    const output = new GainNode(context);
    const voices = Math.max(1, ...notes.map(({ pitches }) => pitches.length));
    for (let place = 0; place < voices; place++) {
      const own = notes.filter(({ pitches }) => place === 0 || place < pitches.length);
      voice(context, patch, own, place).connect(output);
    }
    return output;
  }
  return { level, build };
}
