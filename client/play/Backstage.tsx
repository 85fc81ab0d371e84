// What a player with a wrestler does away from the ring.
import type { Backstage as Away, Guide } from "../generated/play";
import type { Person } from "../generated/table";
import { Announce } from "../kit/announcements";
import { roomUrl } from "../kit/browser";
import { Face } from "../kit/buttons";
import { useShow } from "../kit/live/screen";
import { dotted } from "../kit/words";
import { BuildButton } from "../portraits/Builder";
import { MusicButton } from "../sound/buttons";
import { NamePlate } from "../table/NamePlate";
import { activePeople, onScreen } from "../table/people";
import { Goals, goalsAtHand } from "./Ambitions";
import { Errands, isWayBack } from "./Errands";
import { playTabs } from "./tabs";

const SIGNED = {
  name: "You are on the roster",
  text: "While the others choose, look over your sheet. You can still change your name, look and side.",
};

function Step({ guide }: { guide: Guide }) {
  const { step } = useShow().episode;
  const { name, text } = step === "gimmicks" ? SIGNED : guide;
  return (
    <div class="card accent stack tight" data-step-name={step}>
      <Announce id={`step ${step}`} text={`${name}. ${text}`} />
      <p class="eyebrow">
        First night · step {guide.place} of {guide.steps}
      </p>
      <h2>{name}</h2>
      <p>{text}</p>
    </div>
  );
}

function Introduction({ person, me }: { person: Person; me: Person }) {
  const { step } = useShow().episode;
  const other = person.id !== me.id;
  let about = person.last_week && `Last week: ${person.last_week}`;
  if (step === "gimmicks" || step === "introductions") {
    about = dotted(person.home_town && `From ${person.home_town}`, person.look_text, person.entrance);
  } else if (step === "heat") {
    about = dotted(
      `Questions asked: ${person.questions_asked}`,
      other && `Your Heat with them: ${me.heat[person.id] ?? 0}`,
    );
  }
  return (
    <div class="stack tight" id={`intro-${person.id}`}>
      <NamePlate person={person} size={other ? "small" : undefined} note={person.pronouns} bare />
      {about && <p class="small muted">{about}</p>}
    </div>
  );
}

function Introductions({ me }: { me: Person }) {
  const show = useShow();
  const { step } = show.episode;
  const others = step === "gimmicks" ? [] : activePeople(show).filter(({ id, npw }) => !npw && id !== me.id);
  return (
    <>
      {[me, ...others].map((person) => (
        <Introduction key={person.id} person={person} me={me} />
      ))}
      {step === "gimmicks" && <BuildButton person={me} />}
      {step === "gimmicks" && <MusicButton person={me} class="btn" />}
      {(step === "gimmicks" || step === "booking") && (
        <button type="button" class="btn phone-only" onClick={() => playTabs.show("sheet")}>
          <Face label="Read my sheet" icon="person" />
        </button>
      )}
    </>
  );
}

export function Backstage({ backstage, me }: { backstage: Away; me?: Person }) {
  const { guide, ambitions } = backstage;
  const show = useShow();
  const { episode, stage } = show;
  // Errands stand above the moves, so they wait until the wrestler's match is over.
  const wrestling = stage.scene?.scene === "match" && onScreen(show).includes(me?.id ?? "");
  const errands = wrestling ? backstage.errands.filter(isWayBack) : backstage.errands;
  const goals = goalsAtHand(show, ambitions, me);
  const ended = episode.phase === "between" && episode.number;
  const advances = me?.status === "active" && stage.scene?.scene !== "match" ? me.advances : 0;
  return (
    <section
      id="backstage"
      class="stack"
      aria-label="Backstage"
      hidden={!(guide || errands.length || ended || advances || goals.length)}
    >
      {guide && <Step guide={guide} />}
      <Goals goals={goals} />
      <Errands offers={errands} />
      {guide && me && <Introductions me={me} />}
      {Boolean(ended) && (
        <a class="btn primary big" href={roomUrl(`season/episode/${ended}`)}>
          <Face label={`Episode ${ended} recap`} icon="book" />
        </a>
      )}
      {advances > 0 && (
        <button type="button" class="btn phone-only" onClick={() => playTabs.show("sheet", "career")}>
          <Face label={`You have ${advances === 1 ? "an Advance" : `${advances} Advances`} to spend`} icon="up" />
        </button>
      )}
    </section>
  );
}
