import { effect, signal, untracked } from "@preact/signals";
import { setParams } from "../kit/live/socket";
import { TabGroup } from "../kit/Tabs";

export const playTabs = new TabGroup("play", ["ring", "sheet", "roster", "log"]);

const laptop = matchMedia("(min-width: 60rem)");
const showsEveryTab = signal(laptop.matches);
laptop.addEventListener("change", () => {
  showsEveryTab.value = laptop.matches;
});

/** The server works out the sheet's buttons only while they are showing. */
export function reportSheet(): void {
  effect(() => {
    const showing = showsEveryTab.value || playTabs.current === "sheet";
    untracked(() => setParams({ _sheet: showing ? "1" : "" }));
  });
}
