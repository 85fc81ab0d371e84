// Renders a sound once, off the audio thread, so that a slow television only ever has to play a buffer.

export const RATE = 32_000;
const CEILING = 0.85;

/** One instrument's part. `level` is its loudness beside the other layers, whatever its own gain. */
export interface Layer {
  level: number;
  build(context: BaseAudioContext): AudioNode;
}

export interface Sound {
  seconds: number;
  /** The root mean square of its loudest 0.4 seconds, unless that would take a peak past the ceiling. */
  loudness: number;
  /** How much of the arena's echo it has, from 0 to 1. */
  echo: number;
  layers: Layer[];
}

/** Numbers from 0 to 1 that are the same each time, so that what is tested is what is heard. */
export function seeded(seed: number): () => number {
  let state = (seed + 1) * 7919;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}

export function bufferOf(samples: Float32Array): AudioBuffer {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: RATE });
  buffer.getChannelData(0).set(samples);
  return buffer;
}

const random = seeded(0);
const WHITE = new Float32Array(3 * RATE).map(() => random() * 2 - 1);

export function noise(context: BaseAudioContext): AudioNode {
  const source = new AudioBufferSourceNode(context, { buffer: bufferOf(WHITE), loop: true });
  source.start();
  return source;
}

/** The root mean square of the loudest stretch of that length. */
export function loudest(samples: Float32Array, seconds: number): number {
  const span = Math.round(seconds * RATE);
  let sum = 0;
  let most = 0;
  for (let at = 0; at < samples.length; at++) {
    sum += (samples[at] as number) ** 2 - (at < span ? 0 : (samples[at - span] as number) ** 2);
    if (sum > most) most = sum;
  }
  return Math.sqrt(most / span);
}

/** Scales to `loudness`, as far as the ceiling allows, and fades the end so that it cannot click. */
export function mastered(samples: Float32Array, loudness: number, fadeSeconds = 0.15): AudioBuffer {
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 1e-6);
  const gain = Math.min(loudness / loudest(samples, 0.4), CEILING / peak);
  return bufferOf(samples.map((sample, at) => sample * gain * Math.min(1, (samples.length - at) / RATE / fadeSeconds)));
}

function arena(context: BaseAudioContext): AudioNode {
  const gap = 0.025 * RATE;
  const tail = WHITE.slice(0, 1.5 * RATE).map((sample, at) => (at < gap ? 0 : sample * Math.exp((-4.5 * at) / RATE)));
  const energy = Math.sqrt(tail.reduce((sum, sample) => sum + sample ** 2, 0));
  return new ConvolverNode(context, { disableNormalization: true, buffer: bufferOf(tail.map((it) => it / energy)) });
}

export async function render({ seconds, loudness, echo, layers }: Sound): Promise<AudioBuffer> {
  const length = Math.ceil(seconds * RATE);
  const booth = new OfflineAudioContext(layers.length, length, RATE);
  const merger = new ChannelMergerNode(booth, { numberOfInputs: layers.length });
  for (const [channel, layer] of layers.entries()) layer.build(booth).connect(merger, 0, channel);
  merger.connect(booth.destination);
  const takes = await booth.startRendering();

  const hall = new OfflineAudioContext(1, length, RATE);
  const mix = new BiquadFilterNode(hall, { type: "highpass", frequency: 35 });
  for (const [channel, { level }] of layers.entries()) {
    const take = takes.getChannelData(channel);
    const source = new AudioBufferSourceNode(hall, { buffer: bufferOf(take) });
    source.connect(new GainNode(hall, { gain: level / loudest(take, 0.05) })).connect(mix);
    source.start();
  }
  mix.connect(hall.destination);
  mix
    .connect(new BiquadFilterNode(hall, { type: "bandpass", frequency: 1100, Q: 0.3 }))
    .connect(arena(hall))
    .connect(new GainNode(hall, { gain: echo }))
    .connect(hall.destination);
  return mastered((await hall.startRendering()).getChannelData(0), loudness);
}

/** What everything is played through: sounds that fall together are held down, and never clip. */
export function limiter(context: BaseAudioContext, output: AudioNode): AudioNode {
  const input = new DynamicsCompressorNode(context, { threshold: -9, knee: 3, ratio: 20, attack: 0.001, release: 0.2 });
  // A compressor adds gain of its own.
  input.connect(new GainNode(context, { gain: 0.75 })).connect(output);
  return input;
}
