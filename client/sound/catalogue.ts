// Every sound by name.
import { CROWD } from "./crowd";
import { EFFECTS } from "./effects";
import { render } from "./studio";
import { THEMES, type ThemeId, themeSound } from "./themes";

const NOISES = { ...EFFECTS, ...CROWD };

export type SoundName = keyof typeof NOISES | ThemeId;
export const NAMES = [...Object.keys(NOISES), ...Object.keys(THEMES)] as SoundName[];

const rendered = new Map<SoundName, Promise<AudioBuffer>>();
const isTheme = (name: SoundName): name is ThemeId => name in THEMES;

/** Rendered when it is first wanted. */
export function soundOf(name: SoundName): Promise<AudioBuffer> {
  const sound = rendered.get(name) ?? render(isTheme(name) ? themeSound(name) : NOISES[name]());
  rendered.set(name, sound);
  return sound;
}
