// The player's screen: tabs on a phone, and three columns on a laptop.
import "../table/stage.css";
import "../table/table.css";
import "./play.css";
import "../solo/solo.css";
import { CrowdButtons } from "../crowd/CrowdButtons";
import type { Play } from "../generated/play";
import { TopBar } from "../kit/furniture";
import { ChimeToggle } from "../kit/live/chime";
import { start, useShow } from "../kit/live/screen";
import { TabPanel, Tabs } from "../kit/Tabs";
import { Missed, NextShow } from "../league/NextShow";
import { useOutdatedPortrait } from "../portraits/PortraitForm";
import { Devices } from "../seats/Devices";
import { ToCreative } from "../seats/Switching";
import { Cue } from "../solo/Cue";
import { Highlights } from "../solo/Highlights";
import { Door, Host } from "../solo/Host";
import { LessonSwitch, Lessons } from "../solo/Lessons";
import { useBotsPatience } from "../solo/patience";
import { Account } from "../table/Account";
import { Commentary } from "../table/Commentary";
import { BeforeTheyMeet } from "../table/HeatStories";
import { Log, MissedNote, Ticker } from "../table/Log";
import { Moves } from "../table/moves/Moves";
import { Prompt } from "../table/Prompt";
import { hasBots } from "../table/people";
import { Stage } from "../table/stage/Stage";
import { TurnLine } from "../table/TurnLine";
import { Backstage } from "./Backstage";
import { Career } from "./Career";
import { Dock } from "./Dock";
import { Glossary, MoveCards } from "./MoveCards";
import { MicOffer, Ringside } from "./Ringside";
import { Roster } from "./Roster";
import { SharedPhone, SwitchSeat } from "./SharedPhone";
import { Sheet } from "./Sheet";
import { Signing } from "./Signing";
import { showTheRing, useScrollToTurn } from "./scrolling";
import { playTabs, reportSheet } from "./tabs";

const TABS = [
  { id: "ring", label: "Ring", icon: "ring" },
  { id: "sheet", label: "Sheet", icon: "person" },
  { id: "roster", label: "Roster", icon: "crowd" },
  { id: "log", label: "Log", icon: "list" },
];

function PlayerScreen({ screen }: { screen: Play }) {
  const show = useShow();
  const { options, turn, dock, cue, host, second } = screen;
  const { backstage } = options;
  const me = show.people[screen.me ?? ""];
  const signing = backstage.gimmicks.length + backstage.takes.length > 0;
  useBotsPatience(hasBots(show));
  useScrollToTurn(screen, signing);
  useOutdatedPortrait(me);
  return (
    <>
      <TopBar current="play" title={show.promotion.name}>
        <ChimeToggle />
      </TopBar>
      <main class="page play">
        <h1 class="sr-only">{show.promotion.name}</h1>
        <div class="top-line">
          {/* biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: a keyboard has the Ring tab */}
          <div id="turn" onClick={showTheRing}>
            <TurnLine text={turn?.text ?? show.waiting.text} call={turn?.key} />
          </div>
          {second && <SwitchSeat second={second} />}
        </div>
        <TabPanel group={playTabs} id="ring" class="stack tight" onPhone>
          {host && <Door host={host} />}
          <Highlights reel={cue?.highlights}>
            <Stage />
          </Highlights>
          {cue && <Lessons cue={cue} />}
          <Commentary />
          <div class="latest">
            <Ticker />
            <MissedNote onClick={() => playTabs.show("log")} />
          </div>
          <MicOffer options={options} />
          {me && <CrowdButtons me={me.id} />}
          {cue && <Cue cue={cue} />}
          <Prompt prompt={screen.prompt} me={screen.me} />
          {signing && <Signing backstage={backstage} me={me} />}
          <BeforeTheyMeet me={screen.me} />
          <Account offers={options.accounts} />
          <Missed diary={options.diary} me={screen.me} />
          <Backstage backstage={backstage} me={me} />
          <NextShow diary={options.diary} me={screen.me} />
          <Moves moves={options.moves} actFor={screen.act_for} />
          <Ringside options={options} />
          <ToCreative note={screen.to_creative} />
          {host && <Host host={host} />}
        </TabPanel>
        <TabPanel group={playTabs} id="sheet" onPhone>
          <Sheet me={me} />
          {me && <Career backstage={backstage} me={me} />}
          {me && <MoveCards moves={options.own_moves} hurt={me.injuries > 0} />}
          {cue && <LessonSwitch />}
          <Glossary />
          <Devices />
          <SharedPhone second={second} />
        </TabPanel>
        <div class="wings">
          <TabPanel group={playTabs} id="log" class="stack tight" onPhone>
            <h2 class="section-title">Play-by-play</h2>
            <MissedNote />
            <div class="card flush lines" role="region" aria-label="Play-by-play, newest first" tabIndex={0}>
              <Log />
            </div>
          </TabPanel>
          <TabPanel group={playTabs} id="roster" onPhone>
            <Roster />
          </TabPanel>
        </div>
        {dock && me && <Dock dock={dock} me={me} />}
        <Tabs group={playTabs} tabs={TABS} bar onPhone />
      </main>
    </>
  );
}

reportSheet();
start(PlayerScreen);
