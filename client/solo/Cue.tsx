// At a table with an automated Creative: what this player should do now.
import "./career.css";
import type { Cue as Advice, NextEpisode } from "../generated/solo";
import { Announce } from "../kit/announcements";
import { Attention } from "../kit/attention";
import { apiUrl, classes } from "../kit/browser";
import { ApiButton } from "../kit/buttons";
import { OfferButton, OfferOpener } from "../kit/forms/offers";
import { Icon } from "../kit/Icon";
import { useShow } from "../kit/live/screen";
import { setParams } from "../kit/live/socket";
import { nameOf } from "../table/people";
import { Ladder } from "./Ladder";
import { Intents, Scene } from "./Scene";

type Situation = Advice["situation"];

const ADVICE: Record<Situation, string> = {
  paused: "The bots are paused.",
  unsigned: "Get a wrestler below, and you are in the show.",
  first_night: "The host starts the show when everyone is ready.",
  between: "That's the show. The host starts the next one.",
  owed: "You owe a roll. It is the first move below.",
  finisher: "This one is yours. Hit your finisher, below!",
  prompt: "Your call, below.",
  segment: "You're on! Make a move or two below.",
  deciding: "Your decision, on the card.",
  entrance: "Your entrance. Play to the crowd, or get to it.",
  control: "Your offence: pick a move below.",
  losing: "You are booked to lose. Accept it, or try a swerve.",
  no_contest: "It is booked as a no contest. Accept it, or try a swerve.",
  minded: "A bot has your wrestler. Take over below, when you are ready.",
  defending: "Interrupt to take over, or wait for your opening.",
  mic: "You have the mic: Put Over lifts a roll one tier.",
  benched: "You are missing this Episode. Play an NPW, or watch.",
  hurt: "You are too hurt to wrestle. An Advance heals an injury.",
  absent: "Tap “I'm here” to join tonight's show.",
  ringside: "You are backstage. Watch, or make a Run-In.",
  waiting: "The show rolls on. You will be called.",
};
const FOR_THE_HOST: Partial<Record<Situation, string>> = {
  first_night: "Move on when everyone is ready.",
  between: "That's the show. Your career is saved.",
};
const MUST_HEAL = "You are too hurt to wrestle. Spend your Advance under Sheet to heal, or miss your next match.";
const HAS_THE_FLOOR: Situation[] = ["segment", "entrance", "control", "losing", "no_contest"];
const MUST_ANSWER: Situation[] = ["owed", "finisher", "prompt", "deciding"];

function useText({ situation, hosting, others, mood, must_heal }: Advice): string {
  const show = useShow();
  const advice = (hosting && FOR_THE_HOST[situation]) || ADVICE[situation];
  if (["paused", ...HAS_THE_FLOOR, ...MUST_ANSWER].includes(situation)) return advice;
  if (must_heal) return MUST_HEAL;
  if (others.length) return `Waiting for ${others.map((who) => nameOf(show, who)).join(" and ")}.`;
  if (mood === "trouble") return "The bots hit a snag, and will try again shortly.";
  return mood === "undone" && show.episode.on_air ? "Undone. The bots give you a moment before they play on." : advice;
}

function StartTheShow({ next: { start, step, away, new_season }, hurt }: { next: NextEpisode; hurt: boolean }) {
  const args = new_season ? { new_season } : {};
  const look = step || hurt ? "" : "primary";
  const { has_crowds } = useShow().promotion;
  return (
    <>
      <OfferButton offer={step} label={`Next: ${step?.label}`} class="primary" />
      {away.length || has_crowds ? (
        <OfferOpener
          offer={start}
          args={{ ...args, absent: away }}
          class={look}
          note={away.length ? "Check who is here" : "Choose tonight's crowd"}
        />
      ) : (
        <OfferButton offer={start} args={args} class={look} icon="bell" />
      )}
    </>
  );
}

function Controls({ cue }: { cue: Advice }) {
  const { situation, pause, mood, next_episode } = cue;
  const [other] = cue.others;
  if (situation === "paused") return <OfferButton offer={pause} label="Resume" class="primary" icon="play" />;
  if (HAS_THE_FLOOR.includes(situation)) return <OfferButton offer={cue.floor} class="carry-on" actFor={cue.act_for} />;
  if (!cue.hosting || MUST_ANSWER.includes(situation)) return null;
  if (other) {
    return (
      <button type="button" class="btn small" onClick={() => setParams({ for: other })}>
        Answer for them
      </button>
    );
  }
  if (mood === "trouble" && cue.skip_segment) return <OfferButton offer={cue.skip_segment} class="small" />;
  if (next_episode) return situation === "unsigned" ? null : <StartTheShow next={next_episode} hurt={cue.must_heal} />;
  return (
    <>
      <ApiButton url={apiUrl("bots/skip")} data-skip disabled={mood === "skipping"}>
        Skip
        <Icon name="right" />
      </ApiButton>
      <OfferButton offer={pause} class="square" icon="pause" />
    </>
  );
}

function WithoutHost({ offers }: { offers: Advice["without_host"] }) {
  if (!offers.length) return null;
  return (
    <div id="without-host" class="stack tight">
      <p class="hint">The host is not connected, so you can keep things moving.</p>
      {offers.map(({ id, label, warning }) => (
        <ApiButton key={id} url={apiUrl("bots/carry-on")} args={{ offer: id }} warning={warning}>
          {label}
        </ApiButton>
      ))}
    </div>
  );
}

function Strip({ cue }: { cue: Advice }) {
  const show = useShow();
  const text = useText(cue);
  const { situation, act_for } = cue;
  const floor = HAS_THE_FLOOR.includes(situation) ? cue.floor : null;
  const mine = floor || situation === "owed" || situation === "finisher";
  return (
    <section
      id="cue"
      class={classes("cue", mine && "mine", !show.episode.on_air && "off-air")}
      aria-label="What now"
      data-situation={situation}
    >
      {act_for && (
        <button type="button" class="btn small block standing-in" onClick={() => setParams({ for: "" })}>
          <Icon name="left" />
          Stop answering for {nameOf(show, act_for)}
        </button>
      )}
      {floor && <Attention id={floor.id} title="You're on" />}
      {floor && <Announce id={floor.id} text={text} />}
      <p>{text}</p>
      <Controls cue={cue} />
      <WithoutHost offers={cue.without_host} />
    </section>
  );
}

export function Cue({ cue }: { cue: Advice }) {
  const { career } = cue;
  return (
    <>
      {career && <Scene career={career} />}
      <Strip cue={cue} />
      {career && <Intents career={career} />}
      {career && <Ladder career={career} />}
    </>
  );
}
