import { TabGroup } from "../kit/Tabs";

export const playTabs = new TabGroup("play", ["ring", "sheet", "roster", "log"]);
