// A spectator's phone: what is on screen, and the crowd's buttons.
import "../table/stage.css";
import "../table/table.css";
import "../solo/solo.css";
import { roomCode, roomUrl } from "../kit/browser";
import { Logo } from "../kit/furniture";
import { start, useShow } from "../kit/live/screen";
import { Commentary } from "../table/Commentary";
import { Stage } from "../table/stage/Stage";
import { TurnLine } from "../table/TurnLine";
import { CrowdButtons } from "./CrowdButtons";

function WatchScreen() {
  const { promotion, episode, waiting } = useShow();
  return (
    <>
      <header class="topbar">
        <Logo />
      </header>
      <main class="page narrow stack watching">
        <h1 class="sr-only">Watching {promotion.name}</h1>
        <TurnLine text={waiting.text} />
        <Stage />
        <Commentary />
        <CrowdButtons />
        {!promotion.reactions && <p class="hint center">Crowd reactions are switched off at this table.</p>}
        {promotion.reactions && !episode.on_air && (
          <p class="hint center">Once the show is on the air, you can cheer, boo and chant from here.</p>
        )}
        <div class="btn-row">
          <a class="btn ghost" href={roomUrl("tv")}>
            Watch the TV
          </a>
          <a class="btn ghost" href={`/r/${roomCode}`}>
            Take a seat
          </a>
        </div>
      </main>
    </>
  );
}

start(WatchScreen);
