// All the sound code, which `power.ts` fetches when it is first wanted.
export { NAMES, soundOf } from "./catalogue";
export { cuesOf } from "./cues";
export { MusicDialog } from "./MusicDialog";
export { SoundDialog } from "./SoundDialog";
export { TableSpeaker, TvSpeaker } from "./speakers";
export { limiter } from "./studio";
