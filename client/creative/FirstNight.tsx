// The first night, step by step.
import type { Booth, FirstNight as Night, NightStep } from "../generated/creative";
import type { Button, Person } from "../generated/table";
import { apiUrl, classes, roomCode } from "../kit/browser";
import { ApiButton, Face, TaskButton } from "../kit/buttons";
import { findOffers, isOpen, OfferButton, OfferOpener } from "../kit/forms/offers";
import { Chip } from "../kit/furniture";
import { Icon } from "../kit/Icon";
import { send, useShow } from "../kit/live/screen";
import { counted, dotted } from "../kit/words";
import { NamePlate } from "../table/NamePlate";
import { activePeople } from "../table/people";
import { MakeWrestlerButton } from "./dialogs";
import { OneAtATime } from "./OneAtATime";
import { playedBy, SheetButton } from "./Sheet";

function QuickStart({ counts }: { counts: number[] }) {
  const joined = Object.keys(useShow().players).length;
  return (
    <section id="quick-start" class="card accent heel stack tight">
      <p class="eyebrow">Wrestling in two minutes</p>
      <h2>Quick start</h2>
      <p>
        Get ready-made wrestlers who already have grudges, a champion to chase and a booked card. Each player just taps
        a wrestler.
      </p>
      <div role="group" aria-labelledby="how-many" class="stack tight">
        <p class="label" id="how-many">
          How many players, not counting you?
        </p>
        <div class="head-count">
          {counts.map((players) => (
            <ApiButton
              key={players}
              class={classes("btn", players === joined && "primary")}
              url={apiUrl("quick-start")}
              args={{ players }}
              aria-label={`Quick start for ${players} players`}
            >
              {players}
            </ApiButton>
          ))}
        </div>
      </div>
    </section>
  );
}

function Steps({ steps }: { steps: NightStep[] }) {
  const now = steps.findIndex(({ go }) => !go);
  return (
    <ol class="night-steps plain">
      {steps.map(({ key, name, go }, at) => (
        <li key={key}>
          <TaskButton
            class={at < now ? "done" : ""}
            aria-current={go ? undefined : "step"}
            disabled={go != null && !isOpen(go)}
            data-step-to={go ? key : undefined}
            task={() => go && send({ offer: go.id, args: {}, act_for: null })}
          >
            <b>{at + 1}</b> <span>{name}</span>
          </TaskButton>
        </li>
      ))}
    </ol>
  );
}

function Progress({ person, tasks }: { person: Person; tasks: Button[] }) {
  const show = useShow();
  const { step } = show.episode;
  const task = (action: string) => findOffers(tasks, action)[0];
  const [ask, reopen, answers] = [task("ask_heat"), task("reopen_questions"), findOffers(tasks, "take_back_answer")];
  const theirs = { actFor: person.id, class: "small" };
  const introduction = dotted(person.home_town && `From ${person.home_town}`, person.entrance, person.look_text);
  const detail = step === "last_week" ? person.last_week : step === "introductions" && introduction;
  return (
    <li id={`progress-${person.id}`}>
      <NamePlate person={person} note={playedBy(show, person)} bare>
        <OfferOpener offer={ask} label={`${person.questions_asked} asked`} note="Ask for them" {...theirs} />
        {!ask && <OfferButton offer={reopen} label="Skipped" note="Reopen" {...theirs} />}
        {!ask && !reopen && step === "heat" && (
          <Chip tone="good" icon="check">
            Done
          </Chip>
        )}
        {step === "last_week" && (
          <OfferOpener offer={task("last_week")} label={person.last_week ? "Edit" : "Type it"} {...theirs} />
        )}
        {step !== "last_week" && step !== "heat" && !ask && (
          <SheetButton who={person.id} class="btn ghost square" aria-label={`Open ${person.name}'s sheet`}>
            <Icon name="edit" />
          </SheetButton>
        )}
      </NamePlate>
      {detail && <p class="small muted progress-detail">{detail}</p>}
      <OfferButton offer={task("done_asking")} label="Skip their other questions" {...theirs} class="ghost small" />
      {answers.length > 0 && step === "heat" && (
        <details id={`answers-${person.id}`}>
          <summary>A wrong answer?</summary>
          <div class="stack tight">
            {answers.map((offer) => (
              <OfferButton key={offer.id} offer={offer} actFor={person.id} class="action" icon="undo" />
            ))}
          </div>
        </details>
      )}
    </li>
  );
}

function Balance({ roster }: { roster: Person[] }) {
  const heels = roster.filter(({ side }) => side === "heel").length;
  const faces = roster.length - heels;
  return (
    <p class="row" id="balance">
      <Chip tone="face" icon="star">
        {counted(faces, "face")}
      </Chip>
      <Chip tone="heel" icon="skull">
        {counted(heels, "heel")}
      </Chip>
      <span class="small muted">
        {Math.abs(faces - heels) < 2 ? "A good balance." : `Could somebody play a ${faces > heels ? "heel" : "face"}?`}
      </span>
    </p>
  );
}

function readiness(roster: Person[]): string {
  const free = roster.filter(({ player, bot }) => !player && !bot).length;
  if (!free) return "Everyone has a wrestler, and the card is booked.";
  const left = `${free} ${free === 1 ? "is" : "are"} still free`;
  return `Players scan the invitation and tap a wrestler. ${left}, and you can play any that nobody takes from this screen.`;
}

export function FirstNight({ night, screen: { card, undo } }: { night: Night; screen: Booth }) {
  const show = useShow();
  const { step } = show.episode;
  const roster = activePeople(show).filter(({ npw }) => !npw);
  const choosing = Object.values(show.players).filter(({ id }) => !roster.some(({ player }) => player === id));
  const quick = night.quick_start.length > 0 && step === "gimmicks";
  const booked = Boolean(card?.order.length);
  const next = night.steps.find(({ go }) => go?.urgent);
  return (
    <div id="first-night" class="stack" data-step-now={step}>
      <a class="btn action phone-only" href="#door">
        <Face label="Invite your players" note={`Room code ${roomCode}, with a QR code below`} icon="link" />
      </a>
      {quick && <QuickStart counts={night.quick_start} />}
      <section class="card accent face stack">
        <p class="eyebrow">{quick ? "Or build it together" : "The first night"}</p>
        <Steps steps={night.steps} />
        <h2>{booked ? "Ready for the bell" : night.steps.find(({ key }) => key === step)?.name}</h2>
        <p>{booked ? readiness(roster) : night.advice}</p>
        <ul class="plain stack tight" id="progress">
          {roster.map((person) => (
            <Progress key={person.id} person={person} tasks={night.tasks[person.id] ?? []} />
          ))}
          {choosing.map(({ id, name }) => (
            <li key={id} id={`progress-${id}`} class="notice muted">
              <Icon name="clock" /> <b>{name}</b> is still choosing.
            </li>
          ))}
        </ul>
        {step === "gimmicks" && roster.length > 0 && <Balance roster={roster} />}
        {step === "gimmicks" && (
          <MakeWrestlerButton class="btn action">
            <Face
              label="Make a wrestler here"
              note="For a player with no phone, or to run the night from this one screen"
              icon="plus"
            />
          </MakeWrestlerButton>
        )}
        <OneAtATime step={step}>
          <OfferButton offer={next?.go} label={`Next: ${next?.name}`} class="action primary next-step" icon="right" />
        </OneAtATime>
        <OfferButton offer={undo} class="ghost small" icon="undo" />
      </section>
    </div>
  );
}
