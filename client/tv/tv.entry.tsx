// The broadcast, for the room's TV or laid over a stream.
import { useLayoutEffect } from "preact/hooks";
import { CrowdNoise } from "../crowd/CrowdNoise";
import type { Broadcast } from "../generated/tv";
import { classes } from "../kit/browser";
import { stayAwake } from "../kit/live/awake";
import { ShowAsOf, start, useCatchingUp, useNews, useShow } from "../kit/live/screen";
import { params } from "../kit/live/socket";
import { useBoard } from "../league/Boards";
import { TvSound } from "../sound/TvSound";
import { peopleOf } from "../table/people";
import { Audience } from "../table/tracks";
import { ARENA } from "./Arena";
import { Fit } from "./Fit";
import { Bug, Foot, FullScreen, Join } from "./furniture";
import { InForce } from "./InForce";
import { Entrance } from "./moments/Entrance";
import { Stinger } from "./moments/Stinger";
import { matchIn, Plate } from "./people";
import { receive, showing } from "./queue";
import { Billing, Ring } from "./Ring";
import { Champions, Results } from "./rundown";
import { isTopOfTheShow, Spotlight } from "./Spotlight";
import { Wings } from "./Wings";
import "./tv.css";
import "./ring.css";
import "./spotlight.css";
import "./moments/entrance.css";
import "./moments/stingers.css";
import "./overlay.css";

const overlay = Boolean(params.value.overlay);

function Cast({ screen }: { screen: Broadcast }) {
  const show = useShow();
  const match = matchIn(show);
  if (match && !screen.result) return <Ring match={match} screen={screen} />;
  if (isTopOfTheShow(screen) || screen.spotlight.kind === "winner") return null;
  if (screen.scene === "off_air" && show.episode.number > 0) {
    return (
      <>
        <Fit class="tv-wing left">
          <Results number={show.episode.number} screen={screen} />
        </Fit>
        <Fit class="tv-wing right">
          <Champions />
        </Fit>
      </>
    );
  }
  const out = show.stage.scene?.scene === "segment" ? show.stage.scene.out : [];
  const plates = peopleOf(show, screen.cast).map((person) => (
    <Plate
      key={person.id}
      person={person}
      out={out.includes(person.id)}
      note={screen.scene === "segment" ? person.pronouns : screen.result?.verdict.winners.length ? "Winner" : ""}
    >
      <Audience person={person} />
    </Plate>
  ));
  if (screen.scene === "between" || screen.scene === "off_air")
    return <Wings groups={plates.map((plate) => [plate])} />;
  return <Fit class={classes("tv-thirds", plates.length > 3 && "crowd")}>{plates}</Fit>;
}

function Picture() {
  const board = useBoard(overlay ? undefined : showing.value?.frame);
  if (!showing.value) return null;
  const { frame, beat } = showing.value;
  const { screen } = frame;
  const match = matchIn(frame.show);
  return (
    <ShowAsOf value={frame.show}>
      <main
        class={classes("tv", overlay && "overlay", beat?.covers && "covered")}
        data-scene={screen.scene}
        data-beat={beat?.event.event}
      >
        {!overlay && ARENA}
        <Bug />
        {match && !screen.result ? <Billing match={match} /> : <InForce />}
        {screen.entrance ? (
          <Entrance key={screen.entrance.who} walk={screen.entrance} beat={beat} />
        ) : board && !beat ? (
          board
        ) : (
          <>
            <Spotlight screen={screen} beat={beat} />
            <Cast screen={screen} />
          </>
        )}
        {beat && (
          <ShowAsOf value={beat.after.show}>
            <Stinger key={beat.id} beat={beat} />
          </ShowAsOf>
        )}
        {/* A stream's viewers are not invited to take a seat. */}
        {!overlay && <Join screen={screen} big={screen.scene === "off_air" && !board} />}
        <Foot waiting={screen.waiting} />
        {!overlay && <FullScreen />}
      </main>
    </ShowAsOf>
  );
}

function Tv({ screen }: { screen: Broadcast }) {
  const [show, news, afresh] = [useShow(), useNews(), useCatchingUp()];
  useLayoutEffect(() => receive({ show, screen }, news, afresh), [show, screen, news, afresh]);
  return (
    <>
      <Picture />
      <CrowdNoise />
      <TvSound overlay={overlay} />
    </>
  );
}

// Not on an overlay, whose viewers would see the notice that the screen may sleep.
if (!overlay) stayAwake();

document.documentElement.classList.toggle("over-a-stream", overlay);
start(Tv);
