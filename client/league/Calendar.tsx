// The desk's calendar: the shows to come, what is saved for them, and who is coming to the next.
import { Opener, Section, type SectionProps, usePeople } from "../desk/parts";
import type { Evening } from "../generated/desk";
import type { Hold } from "../generated/engine";
import type { Bill } from "../generated/season";
import { classes } from "../kit/browser";
import { Face } from "../kit/buttons";
import { OfferButton } from "../kit/forms/offers";
import { Chip } from "../kit/furniture";
import { useShow } from "../kit/live/screen";
import { setParams } from "../kit/live/socket";
import { Secret } from "../kit/Secret";
import { counted } from "../kit/words";
import { titleName } from "../table/people";
import { BillHeading, Fixtures } from "./Bill";

const unlisted = ({ episode, title }: Evening): Bill => ({
  episode,
  title,
  named: false,
  dateline: "",
  rank: "",
  fixtures: [],
});

function Night({ evening, bill, desk: { calendar }, tabs }: SectionProps & { evening: Evening; bill: Bill }) {
  const show = useShow();
  const { name } = usePeople();
  const { episode, segments, holds, booker, assignable } = evening;
  const saved = ({ title, who = [] }: Hold) =>
    title ? `${titleName(show, title)} is reserved for this night.` : `${who.map(name).join(" and ")} meet here first.`;
  function openCard() {
    setParams({ episode: String(episode) });
    tabs.show("card");
  }
  return (
    <article id={`show-${episode}`} class={classes("card stack tight bill", bill.rank && "is-big")}>
      <div class="row tight">
        <BillHeading bill={bill} lead={episode === show.episode.upcoming ? "Next" : ""} />
        {booker ? (
          <Chip icon="person">{booker} books it</Chip>
        ) : (
          <button type="button" class="btn small" onClick={openCard}>
            <Face label={segments ? counted(segments, "segment") : "Book it"} icon="list" />
          </button>
        )}
        {assignable && (
          <Opener
            action="assign_night"
            item={episode}
            label={`Choose who books ${bill.title}`}
            class="ghost square"
            icon="person"
          />
        )}
        <Opener action="list_show" item={episode} label={`Edit ${bill.title}`} class="ghost square" icon="edit" />
      </div>
      <Fixtures
        bill={bill}
        tool={({ id }) => (
          <>
            <OfferButton offer={calendar.inherit[id]} class="primary small" />
            <OfferButton offer={calendar.withdraw[id]} class="ghost small" />
          </>
        )}
      />
      {holds.map((hold) => (
        <div key={hold.id || saved(hold)} class="row tight hold">
          <Secret label={hold.title ? "A reserved title" : "Two kept apart"}>{saved(hold)}</Secret>
          {hold.shared && <Chip icon="person">{hold.id ? "Shared" : "Another Creative's"}</Chip>}
          <OfferButton offer={calendar.release[hold.id]} class="ghost small" />
        </div>
      ))}
    </article>
  );
}

export function Calendar(props: SectionProps) {
  const { programme, titles } = useShow();
  const bills = [programme.tonight, ...programme.later];
  const add = <Opener action="list_show" item="new" label="Show" class="primary" icon="plus" />;
  return (
    <Section id="calendar" title="Shows" tool={add}>
      {props.desk.calendar.evenings.map((evening, at) => {
        const bill = bills.find(({ episode }) => episode === evening.episode);
        const changesHands = evening.booker !== props.desk.calendar.evenings[at - 1]?.booker;
        const isGuests = props.desk.booker?.guest ? !evening.booker : evening.booker;
        const worthShowing = bill || at < 2 || changesHands || isGuests || evening.segments + evening.holds.length > 0;
        return (
          worthShowing && <Night key={evening.episode} {...props} evening={evening} bill={bill ?? unlisted(evening)} />
        );
      })}
      <div class="row tight">
        {titles.some(({ retired }) => !retired) && (
          <Opener action="hold" item="title" label="Reserve a title" icon="belt" />
        )}
        <Opener action="hold" item="apart" label="Keep two apart" icon="lock" />
      </div>
      <p class="hint">
        Players see each show's name, date and venue. They see a match only once you announce it.
        {!props.desk.booker && " The figure beside a show lets a player be its Creative."}
      </p>
    </Section>
  );
}

export function Turnout({ desk: { calendar } }: SectionProps) {
  const { name } = usePeople();
  const { episode, coming, not_coming, replies, heat_cools } = calendar.turnout;
  const group = (heading: string, ids: string[], tone: string) =>
    ids.length > 0 && (
      <div class="stack tight">
        <p class="eyebrow">{`${heading} · ${ids.length}`}</p>
        <div class="row tight">
          {ids.map((who) => (
            <Chip key={who} tone={tone} icon={who in replies ? (replies[who] ? "check" : "close") : undefined}>
              {name(who)}
              {who in replies && <span class="sr-only"> said {replies[who] ? "yes" : "no"}</span>}
            </Chip>
          ))}
        </div>
      </div>
    );
  const edit = <Opener action="expect_absences" item={episode} label="Change" icon="edit" />;
  return (
    <Section id="turnout" title={"Who is coming"} tool={edit}>
      <div class="card stack">
        {group("Expected", coming, "good")}
        {group("Not expected", not_coming, "")}
        <p class="hint">
          Players answer on their phones between shows, and a tick or a cross is their own word. The draft and the start
          of the Episode both use this list.
        </p>
      </div>
      {heat_cools && (
        <div class="notice stack tight small">
          <p>
            Heat cools toward anyone you do not meet, even if they stayed at home. That wears down a feud in a group
            whose cast changes.
          </p>
          <OfferButton
            offer={{ id: "edit_settings", action: "edit_settings", label: "Keep Heat toward absentees" }}
            args={{ cool_toward_absent: false }}
            done="Heat toward absentees will keep."
          />
        </div>
      )}
    </Section>
  );
}
