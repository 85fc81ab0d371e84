// Creative's desk. A new tab is a component that takes the `desk`, and a line in TABS.
import "./desk.css";
import type { ComponentType } from "preact";
import { useRef } from "preact/hooks";
import type { Desk } from "../generated/desk";
import { classes } from "../kit/browser";
import { Barred } from "../kit/forms/offers";
import { TopBar } from "../kit/furniture";
import { start, useShow } from "../kit/live/screen";
import { unmasked } from "../kit/Secret";
import { type Tab, TabGroup, TabPanel, Tabs } from "../kit/Tabs";
import { Calendar, Turnout } from "../league/Calendar";
import { Tournaments } from "../league/Tournaments";
import { Claims } from "../seats/Claims";
import { BookerBar } from "../seats/Switching";
import { Card } from "./card/Card";
import { Reminders } from "./card/Reminders";
import { Teams, Titles } from "./Honours";
import { OnDeck } from "./OnDeck";
import { Promotion } from "./Promotion";
import { Office, type SectionProps } from "./parts";
import { Roster } from "./Roster";
import { Stories } from "./Stories";

interface DeskTab extends Tab {
  layout: string;
  sections: ComponentType<SectionProps>[];
}

const TABS: DeskTab[] = [
  { id: "card", label: "Card", icon: "list", layout: "split", sections: [Card, Reminders] },
  { id: "calendar", label: "Calendar", icon: "clock", layout: "split", sections: [Calendar, Turnout, Tournaments] },
  { id: "stories", label: "Stories", icon: "flame", layout: "split even", sections: [Stories, OnDeck] },
  { id: "roster", label: "Roster", icon: "person", layout: "stack", sections: [Roster] },
  { id: "titles", label: "Titles", icon: "belt", layout: "split even", sections: [Titles, Teams] },
  { id: "promotion", label: "Promotion", icon: "settings", layout: "split", sections: [Promotion] },
];

const tabs = new TabGroup(
  "desk",
  TABS.map(({ id }) => id),
);

/** Its sections are not drawn until it is first opened, since a roster can be long. */
function Panel({ tab: { id, layout, sections }, desk }: { tab: DeskTab; desk: Desk }) {
  const opened = useRef(false);
  opened.current ||= tabs.current === id;
  return (
    <TabPanel group={tabs} id={id} class={layout}>
      {opened.current && sections.map((Section, at) => <Section key={at} desk={desk} tabs={tabs} />)}
    </TabPanel>
  );
}

function DeskScreen({ screen }: { screen: Desk }) {
  const firstNight = useShow().episode.phase === "first_night";
  const inSight = TABS.filter(
    ({ id }) =>
      !(screen.booker?.guest && id === "promotion") && !(firstNight && id === "calendar" && tabs.current !== id),
  );
  function unmask(event: Event) {
    unmasked.value = (event.target as HTMLInputElement).checked;
  }
  return (
    <Office.Provider value={screen.roster}>
      <TopBar current="desk" title={useShow().promotion.name} creative />
      <main class={classes("page stack desk", unmasked.value && "is-unmasked")}>
        <Claims claims={screen.claims} />
        <BookerBar booker={screen.booker} />
        <div class="desk-head">
          <h1>The desk</h1>
          <Tabs group={tabs} tabs={inSight} bar />
          <label class="switch">
            <input type="checkbox" id="unmask" autoComplete="off" checked={unmasked.value} onInput={unmask} />
            <span>Show secrets</span>
          </label>
        </div>
        <Barred.Provider value={screen.booker?.barred}>
          {TABS.map((tab) => (
            <Panel key={tab.id} tab={tab} desk={screen} />
          ))}
        </Barred.Provider>
      </main>
    </Office.Provider>
  );
}

start(DeskScreen);
