import type { Reaction } from "../generated/live";
import type { Public } from "../generated/table";
import { nameOf } from "../table/people";

export type Shout = Pick<Reaction, "noise" | "who">;

const WORDS: Record<Reaction["noise"], string> = {
  cheer: "Yeaaah!",
  boo: "Booooo!",
  lets_go: "Let's go",
  awesome: "This is awesome!",
  fight_forever: "Fight forever!",
  one_more_time: "One more time!",
  sold_out: "You sold out!",
  deserve_it: "You deserve it!",
};

export const CHANTS = ["awesome", "fight_forever", "one_more_time", "sold_out", "deserve_it"] as const;

export const wordsOf = (show: Public, { noise, who }: Shout) =>
  who ? `${WORDS[noise]} ${nameOf(show, who)}!` : WORDS[noise];
