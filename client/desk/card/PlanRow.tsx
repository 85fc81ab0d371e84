// One segment on the card.
import { type ComponentChildren, Fragment } from "preact";
import { PlanAngleButton } from "../../angles/Plotting";
import type { Row } from "../../generated/desk";
import type { Plan } from "../../generated/engine";
import type { Verdict } from "../../generated/table";
import { classes } from "../../kit/browser";
import { OfferButton } from "../../kit/forms/offers";
import { Chip } from "../../kit/furniture";
import { Icon } from "../../kit/Icon";
import { useShow } from "../../kit/live/screen";
import { Secret } from "../../kit/Secret";
import { counted } from "../../kit/words";
import { Belt } from "../../table/NamePlate";
import { titleName } from "../../table/people";
import { BookingButton } from "../booking";
import { Billed, SurpriseNames, usePeople } from "../parts";

const MOST_SIDES = 4;
const KINDS: Record<Plan["kind"], { name: string; icon: string }> = {
  match: { name: "Match", icon: "bell" },
  interview: { name: "Interview", icon: "mic" },
  vignette: { name: "Vignette", icon: "tv" },
  action: { name: "Other action", icon: "bolt" },
};

export const billingOf = (plan: Plan) => plan.label || KINDS[plan.kind].name;
const castOf = ({ who = [], sides = [] }: Plan) => [...who, ...sides.flat()];

/** One that has aired has no `grip`. */
export function PlanRow({ row, grip }: { row: Row; grip?: ComponentChildren }) {
  const show = useShow();
  const { called, surprisesIn } = usePeople();
  const { plan, warnings, start } = row;
  const [isMatch, aired] = [plan.kind === "match", !grip];
  const inLeague = show.episode.upcoming > 1 || show.programme.later.length > 0;
  const sealed =
    isMatch ||
    row.angles.length > 0 ||
    plan.notes ||
    plan.reason ||
    warnings.length + surprisesIn(castOf(plan)).length > 0;
  return (
    <li
      id={`plan-${plan.id}`}
      class={classes("plan", isMatch && "is-match", aired && "is-aired", plan.skipped && "is-skipped")}
      data-plan={plan.id}
    >
      {grip ?? (
        <span class="grip">
          <Icon name="check" />
        </span>
      )}
      <div class="plan-body">
        <div class="row tight">
          <span class="eyebrow">
            <Icon name={KINDS[plan.kind].icon} /> {plan.label && <span class="sr-only">{KINDS[plan.kind].name}: </span>}
            {billingOf(plan)}
          </span>
          {aired ? <Chip tone="good">Aired</Chip> : plan.skipped && <Chip>Skipped</Chip>}
          {plan.title && <Belt name={titleName(show, plan.title)} />}
          {row.stipulations.map((name) => (
            <Chip key={name} tone="heel">
              {name}
            </Chip>
          ))}
          {row.stakes.map((name) => (
            <Chip key={name} tone="gold">
              {name}
            </Chip>
          ))}
          {row.announced && <Chip tone="face">{row.announce ? "Changed since it was announced" : "Announced"}</Chip>}
          {!aired && Boolean(plan.settles?.length) && <Chip tone="good">Owed</Chip>}
        </div>
        <LineUp row={row} />
        {plan.announcer && <p class="small muted">Announcer: {called(plan.announcer)}</p>}
        {isMatch && inLeague && (
          <div class="row tight plan-league">
            <OfferButton offer={row.announce} class="ghost small" icon="sound" done="Announced, without its finish." />
            {!plan.tournament && (
              <BookingButton
                action="plan_next"
                item={plan.id}
                label="Book the winner"
                class="ghost small"
                icon="right"
              />
            )}
          </div>
        )}
        {warnings.length > 0 && (
          <p class="notice gold small">{counted(warnings.length, "booking warning")}, under the seal</p>
        )}
      </div>
      {sealed && (
        <Secret label={isMatch ? "Finish" : "Notes"}>
          <Sealed row={row} />
        </Secret>
      )}
      {!aired && (
        <div class="plan-tools">
          <OfferButton offer={start} class={`square ${start?.urgent ? "primary" : "ghost"}`} icon="play" />
          <BookingButton action="edit_plan" item={plan.id} label="Edit" class="ghost square" icon="edit" />
          <PlanAngleButton plan={plan.id} />
          <OfferButton offer={row.skip} class="ghost small" />
          <OfferButton offer={row.drop} class="ghost square" icon="trash" />
        </div>
      )}
    </li>
  );
}

function LineUp({ row: { plan, staggered, awaiting } }: { row: Row }) {
  const { sides = [] } = plan;
  const crowd = staggered || sides.length > MOST_SIDES;
  if (plan.kind !== "match" || crowd) {
    // A crowd is sorted, since its order of entry is a secret.
    const cast = crowd ? castOf(plan).sort() : castOf(plan);
    return (
      <p class={classes("plan-cast", crowd && "crowd")}>
        {cast.map((who) => (
          <Billed key={who} who={who} />
        ))}
        {awaiting.map((words) => (
          <span key={words} class="muted">
            {words}
          </span>
        ))}
        {!cast.length && !awaiting.length && <span class="muted">Nobody yet</span>}
      </p>
    );
  }
  return (
    <p class="plan-sides">
      {sides.map((side, at) => (
        <span key={side[0]}>
          {at > 0 && <i>vs </i>}
          {side.map((who, place) => (
            <Fragment key={who}>
              {place > 0 && " & "}
              <Billed who={who} />
            </Fragment>
          ))}
        </span>
      ))}
      {awaiting.map((words, at) => (
        <span key={words} class="awaited">
          {sides.length + at > 0 && <i>vs </i>}
          {words}
        </span>
      ))}
    </p>
  );
}

function Sealed({ row: { plan, finishes, warnings, staggered, angles, awaiting } }: { row: Row }) {
  const { name } = usePeople();
  const favoured = awaiting[plan.places?.filter(({ side }) => !side).findIndex(({ wins }) => wins) ?? -1];
  function inWords(finish: Verdict | null) {
    if (!finish) return favoured ? `${favoured} to win` : "Not booked";
    return finish.winners.length ? `${finish.winners.map(name).join(" & ")} to win ${finish.how}` : "No contest";
  }
  return (
    <div class="stack tight">
      {finishes.map((finish, fall) => (
        <p key={fall}>
          <b>
            {finishes.length > 1 && `Fall ${fall + 1}: `}
            {inWords(finish)}
          </b>
        </p>
      ))}
      {plan.kind === "match" && !finishes.length && (
        <p>
          <b>No winner is booked.</b>
        </p>
      )}
      {angles.map(({ id, text, notes }) => (
        <p key={id} class="small">
          <Icon name="swap" /> <b>{text}.</b> {notes}
        </p>
      ))}
      {warnings.map((warning) => (
        <p key={warning} class="small toned gold">
          <Icon name="warning" /> {warning}
        </p>
      ))}
      {staggered ? (
        <p class="small">Entry order: {castOf(plan).map(name).join(", ")}.</p>
      ) : (
        <SurpriseNames among={castOf(plan)} />
      )}
      {plan.notes && <p class="small prewrap">{plan.notes}</p>}
      {plan.reason && (
        <p class="small muted">
          <b>Why:</b> {plan.reason}
        </p>
      )}
    </div>
  );
}
