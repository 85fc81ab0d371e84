// What is on screen, and beneath it the latest roll.
import type { Bids, ResultScene, SegmentScene } from "../../generated/table";
import { Announce } from "../../kit/announcements";
import { Icon } from "../../kit/Icon";
import { useShow } from "../../kit/live/screen";
import { RevealBanner, WinnerBanner } from "../banners";
import { RollResult } from "../Dice";
import { Belt } from "../NamePlate";
import { isResolving, nameOf, titleName } from "../people";
import { InForce } from "./InForce";
import { AfterTheBell, BeforeTheBell } from "./MatchStage";
import { Ring, Tile } from "./ring";

const MOST_TILES = 4;

function Segment({ segment }: { segment: SegmentScene }) {
  return (
    <>
      <p class="stage-head stage-billing">
        <span class="chip solid heel">Live</span>
        <span class="clip">{segment.label}</span>
      </p>
      <Ring crowd={segment.who.length > MOST_TILES ? "Cast" : undefined}>
        {segment.who.map((who) => (
          <Tile key={who} spot={{ who, place: segment.out.includes(who) ? "out" : "", counters: [], grudge: null }} />
        ))}
      </Ring>
      {segment.promo && (
        <section class="stage-promo" aria-label="The promo" dir="auto" tabIndex={0}>
          {segment.promo}
        </section>
      )}
    </>
  );
}

function Result({ result }: { result: ResultScene }) {
  const title = titleName(useShow(), result.title);
  return (
    <>
      <WinnerBanner result={result} />
      {title && !result.champions && (
        <p class="stage-notes small center">
          <Belt name={title} /> does not change hands.
        </p>
      )}
    </>
  );
}

function Idle() {
  const { episode, promotion } = useShow();
  const offAir = episode.number ? `Episode ${episode.number} is in the books` : "Opening night";
  return (
    <div class="stage-idle">
      <p class="eyebrow">{episode.on_air ? `Episode ${episode.number} · On the air` : offAir}</p>
      <p class="display">{promotion.name}</p>
    </div>
  );
}

function Scene() {
  const { scene } = useShow().stage;
  switch (scene?.scene) {
    case "match":
      return scene.bell ? <AfterTheBell match={scene} /> : <BeforeTheBell match={scene} />;
    case "segment":
      return <Segment segment={scene} />;
    case "result":
      return <Result result={scene} />;
    default:
      return <Idle />;
  }
}

function Bidding({ stroke: { bids, settled, winner } }: { stroke: Bids }) {
  const show = useShow();
  const heading = `Stroke · ${settled ? `${winner ? nameOf(show, winner) : "Nobody"} gets their way` : "Bidding"}`;
  return (
    <div class="bids">
      {settled && <Announce id={`stroke ${JSON.stringify(bids)}`} text={heading} />}
      <p class="eyebrow clip">{heading}</p>
      <p>
        {bids.map(({ who, total }) => (
          <span key={who}>
            <span class="clip">{nameOf(show, who)}</span> <b>{total}</b>
          </span>
        ))}
      </p>
    </div>
  );
}

function Spotlight() {
  const show = useShow();
  const { scene, roll, stroke } = show.stage;
  if (stroke) return <Bidding stroke={stroke} />;
  if (scene?.scene === "match" && scene.called && scene.finish && !isResolving(show)) {
    return <RevealBanner finish={scene.finish} occasion={`${scene.id} ${scene.fall}`} />;
  }
  if (roll) return <RollResult roll={roll} />;
  return (
    <p class="spot-empty">
      <Icon name="dice" /> The dice land here
    </p>
  );
}

export function Stage() {
  return (
    <section id="stage" class="stage" aria-label="On screen">
      <Scene />
      <InForce />
      {useShow().episode.on_air && (
        <div class="spot">
          <Spotlight />
        </div>
      )}
    </section>
  );
}
