// Numbers and names, as they are written on screen.

export const signed = (n: number) => (n < 0 ? `−${-n}` : `+${n}`);

/** "1 Advance", "2 Advances". */
export const counted = (n: number, noun: string) => `${n} ${noun}${n === 1 ? "" : "s"}`;

/** The parts that are there, with a dot between them. */
export const dotted = (...parts: (string | false | null | undefined)[]) => parts.filter(Boolean).join(" · ");

export function initials(name: string): string {
  const words: string[] = name.normalize("NFC").match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}_'’]*/gu) ?? [];
  if (words.length > 1 && words[0]?.toLowerCase() === "the") words.shift();
  const ends = words.length > 1 ? [words[0], words[words.length - 1]] : [words[0] ?? name.trim()];
  return ends
    .map((word) => [...(word ?? "")][0] ?? "")
    .join("")
    .toUpperCase();
}
