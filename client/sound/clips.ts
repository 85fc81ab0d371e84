// Uploaded entrance music. The browser cuts the clip, so a whole song is never sent or stored.
import { Refusal, request } from "../kit/requests";
import { mastered, RATE } from "./studio";
import { MUSIC_LOUDNESS } from "./synthesis/themes";

export const MOST_MEGABYTES = 20;
export const LONGEST_SECONDS = 30;
const SHORTEST_SECONDS = 2;

/** As one channel, at the studio's rate. */
async function decode(bytes: ArrayBuffer): Promise<Float32Array> {
  const audio = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(bytes);
  const left = audio.getChannelData(0);
  const right = audio.getChannelData(Math.min(1, audio.numberOfChannels - 1));
  return left.map((sample, at) => (sample + (right[at] as number)) / 2);
}

/** Rejects with a `Refusal`. */
export async function readSong(file: File): Promise<Float32Array> {
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    throw new Refusal(`That file is over ${MOST_MEGABYTES} MB. Choose a smaller one.`);
  const song = await decode(await file.arrayBuffer()).catch(() => {
    throw new Refusal("This browser can't play that file. Use an MP3, M4A or WAV file that is not copy-protected.");
  });
  if (song.length < SHORTEST_SECONDS * RATE) throw new Refusal(`That is shorter than ${SHORTEST_SECONDS} seconds.`);
  return song;
}

/** It is as loud as a theme, however it was recorded. */
export const cut = (song: Float32Array, start: number) =>
  mastered(song.subarray(start * RATE, (start + LONGEST_SECONDS) * RATE), MUSIC_LOUDNESS * 1.15, 0.5);

export const fetchClip = async (url: string) => cut(await decode(await (await request(url)).arrayBuffer()), 0);

/** As a 16-bit WAV file. */
export function wav(clip: AudioBuffer): Blob {
  const data = Int16Array.from(clip.getChannelData(0), (sample) => sample * 32_767);
  const [long, short] = [
    (...values: number[]) => new Uint32Array(values),
    (...values: number[]) => new Uint16Array(values),
  ];
  const format = ["fmt ", long(16), short(1, 1), long(RATE, RATE * 2), short(2, 16)];
  return new Blob(["RIFF", long(36 + data.byteLength), "WAVE", ...format, "data", long(data.byteLength), data]);
}
