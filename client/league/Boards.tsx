// What the TV turns to while nothing is happening: the announced card, and each bracket.
import "./boards.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Bill, Draw } from "../generated/season";
import type { Public } from "../generated/table";
import type { Broadcast } from "../generated/tv";
import { Fit } from "../tv/Fit";
import { BillHeading, Fixtures } from "./Bill";
import { Bracket, DrawHeading } from "./Bracket";

const TURN_MS = 10_000;
const MOST_ROUNDS = 3;

const billBoard = (bill: Bill, lead: string) => (
  <Fit key={`show ${bill.episode}`} id="board" class="tv-board is-bill">
    <BillHeading bill={bill} lead={lead} />
    <Fixtures bill={bill} />
  </Fit>
);

/** Sixteen names are hard to read across a room, so a first round that is over is left off. */
function legible(draw: Draw): Draw {
  const over = draw.rounds[0]?.pairings.every(({ status }) => !["ready", "drawn"].includes(status));
  return over && draw.rounds.length > MOST_ROUNDS ? { ...draw, rounds: draw.rounds.slice(1) } : draw;
}

const drawBoard = (draw: Draw) => (
  <Fit key={`draw ${draw.id}`} id="board" class="tv-board">
    <DrawHeading draw={draw} />
    <Bracket draw={legible(draw)} />
  </Fit>
);

/** The boards that take turns on the TV. Null stands for the usual picture. */
function boards({ programme: { tonight, later, draws }, episode }: Public, screen: Broadcast): (VNode | null)[] {
  const { scene, spotlight } = screen;
  if (scene === "winner" && spotlight.kind === "winner") return [null, ...draws.map(drawBoard)];
  if (spotlight.kind !== "scene" || !["nothing", "house", "last_week"].includes(spotlight.subject)) return [];
  const billed = tonight.named || tonight.rank || tonight.fixtures.length > 0;
  const big = later.find(({ rank }) => rank);
  // The last show's results, and the way in, come first.
  const usualFirst = scene === "off_air" || spotlight.subject === "last_week";
  const own = [
    ...(billed ? [billBoard(tonight, episode.on_air ? "Tonight" : "Up next")] : []),
    ...draws.map(drawBoard),
    ...(big ? [billBoard(big, "Coming soon")] : []),
  ];
  return usualFirst ? [null, ...own] : [...own, null];
}

/** The board whose turn it is, if any. They start again from the first with each new scene. */
export function useBoard(frame?: { show: Public; screen: Broadcast }): VNode | null {
  const all = frame ? boards(frame.show, frame.screen) : [];
  const current = frame?.screen.scene;
  const [{ turn, scene }, setTurn] = useState({ turn: 0, scene: current });
  const now = scene === current ? turn : 0;
  useEffect(() => {
    if (scene !== current) setTurn({ turn: 0, scene: current });
    if (all.length < 2) return;
    const timer = setTimeout(() => setTurn({ turn: now + 1, scene: current }), TURN_MS);
    return () => clearTimeout(timer);
  }, [now, current, all.length]);
  return all[now % all.length] ?? null;
}
