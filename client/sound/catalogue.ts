// Every sound by name.

import { render } from "./studio";
import { CROWD } from "./synthesis/crowd";
import { EFFECTS } from "./synthesis/effects";
import { THEMES, type ThemeId, themeSound } from "./synthesis/themes";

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
