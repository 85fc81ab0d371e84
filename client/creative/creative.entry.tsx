// Creative's booth: five tabs on a phone, and everything at once on a laptop.
import "../table/stage.css";
import "../table/table.css";
import "./creative.css";
import { WaitingAngles } from "../angles/Waiting";
import type { Booth } from "../generated/creative";
import type { Seats } from "../generated/seats";
import { classes, roomCode, roomUrl } from "../kit/browser";
import { Barred, OfferButton } from "../kit/forms/offers";
import { TopBar } from "../kit/furniture";
import { Icon } from "../kit/Icon";
import { stayAwake } from "../kit/live/awake";
import { start, useShow } from "../kit/live/screen";
import { TabGroup, TabPanel, Tabs } from "../kit/Tabs";
import { Claims } from "../seats/Claims";
import { Invitation } from "../seats/Invitation";
import { People } from "../seats/People";
import { BookerBar } from "../seats/Switching";
import { SoundButton } from "../sound/buttons";
import { Account } from "../table/Account";
import { BeforeTheyMeet } from "../table/HeatStories";
import { Moves } from "../table/moves/Moves";
import { isResolving } from "../table/people";
import { Stage } from "../table/stage/Stage";
import { Answering, Bots, Cast, Npws } from "./Acting";
import { AdvanceClaims } from "./AdvanceClaims";
import { Card } from "./Card";
import { Cues, Director } from "./Director";
import { FirstNight } from "./FirstNight";
import { Match } from "./Match";
import { Narration } from "./Narration";
import { Playbook } from "./Playbook";
import { Roster } from "./Roster";
import { Sheet } from "./Sheet";
import { Todos, UrgentTodos } from "./Todos";

const group = new TabGroup("booth", ["show", "card", "playbook", "roster", "log"]);

const tabs = (todos: number) => [
  { id: "show", label: "Show", icon: "ring" },
  { id: "card", label: "Card", icon: "list", count: todos },
  { id: "playbook", label: "Playbook", icon: "bolt" },
  { id: "roster", label: "Roster", icon: "crowd" },
  { id: "log", label: "Log", icon: "chat" },
];

function Door({ seats }: { seats: Seats }) {
  return (
    <div id="door" class="stack">
      <Invitation invitation={seats.invitation} guest={seats.guest} />
      <People seats={seats} />
      <div class="btn-row">
        <a class="btn small" href={roomUrl("tv")} target="_blank" rel="noopener">
          Open the TV screen
        </a>
        <a class="btn small" href={roomUrl("seats")}>
          Use another device
        </a>
      </div>
    </div>
  );
}

function CreativeScreen({ screen }: { screen: Booth }) {
  const show = useShow();
  const { acting, card, choices, todos } = screen;
  const bookedBy = screen.booker?.tonight;
  const sidelined = screen.booker?.sidelined;
  const look = classes("page wide booth", card ? "running" : "early", group.current !== "show" && "off-stage");
  return (
    <Barred.Provider value={screen.booker?.barred}>
      <TopBar current="creative" title={show.promotion.name} creative>
        <a class="btn ghost small" href={roomUrl("seats")} aria-label={`Seats and invitation for room ${roomCode}`}>
          <Icon name="crowd" />
          {roomCode}
        </a>
        <SoundButton class="btn ghost square" square />
      </TopBar>
      <main class={classes(look, isResolving(show) && "resolving")}>
        <h1 class="sr-only">{show.promotion.name}: Creative's booth</h1>
        <Tabs group={group} tabs={tabs(todos.urgent.length + todos.recent.length)} bar onPhone />
        <div class="booth-main">
          <TabPanel group={group} id="show" onPhone>
            <BookerBar booker={screen.booker} />
            {card && !bookedBy && <Director screen={screen} />}
            {bookedBy && <OfferButton offer={screen.undo} class="ghost small" icon="undo" />}
            <AdvanceClaims claims={screen.advance_claims} />
            {choices && <WaitingAngles angles={choices.angles} />}
            {screen.first_night ? <FirstNight night={screen.first_night} screen={screen} /> : <Stage />}
            <Answering acting={acting} />
            <BeforeTheyMeet />
            {!sidelined && <Cast acting={acting} />}
            <Moves moves={screen.moves} actFor={screen.moves?.who} />
            {choices && <Npws npws={choices.npws} />}
            <Account offers={screen.accounts} />
            {screen.bots && <Bots bots={screen.bots} />}
          </TabPanel>
        </div>
        <div class="booth-left">
          {screen.match && !sidelined && <Match controls={screen.match} />}
          <Cues cues={screen.cues} />
          <TabPanel group={group} id="card" onPhone>
            <UrgentTodos todos={todos} />
            {bookedBy ? (
              <p class="muted">{bookedBy} has this card. Your own nights are at the desk.</p>
            ) : card ? (
              <Card card={card} starts={choices?.director.out_of_order ?? {}} />
            ) : (
              <p class="muted">The card comes at the last step of the first night.</p>
            )}
            {!screen.first_night && !bookedBy && <Todos todos={todos} />}
          </TabPanel>
        </div>
        <div class="booth-right">
          {screen.door && <Door seats={screen.door} />}
          <TabPanel group={group} id="log" onPhone>
            <Narration />
          </TabPanel>
          <TabPanel group={group} id="playbook" onPhone>
            <Playbook screen={screen} />
          </TabPanel>
          <TabPanel group={group} id="roster" onPhone>
            <Roster room={screen.locker_room} />
          </TabPanel>
        </div>
        <Claims claims={screen.claims} />
        <Sheet sheet={screen.sheet} />
      </main>
    </Barred.Provider>
  );
}

start(CreativeScreen);
stayAwake();
