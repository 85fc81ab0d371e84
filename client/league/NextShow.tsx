// A player between nights: what they missed, what is next, and whether they are coming.
import type { Diary, Since } from "../generated/play";
import type { Item } from "../generated/season";
import { classes, roomUrl } from "../kit/browser";
import { Face, FetchButton } from "../kit/buttons";
import { Dialog } from "../kit/Dialog";
import { OfferButton } from "../kit/forms/offers";
import { useShow } from "../kit/live/screen";
import { counted } from "../kit/words";
import { nameOf } from "../table/people";
import { BillHeading, Fixtures } from "./Bill";

function Items({ heading, items }: { heading: string; items: Item[] }) {
  if (!items.length) return null;
  return (
    <section class="stack tight">
      <h3 class="section-title">{heading}</h3>
      <ul class="plain happenings">
        {items.map(({ episode, show, text }) => (
          <li key={`${episode} ${text}`}>
            <a href={roomUrl(`season/episode/${episode}`)}>
              <b>{show}</b> {text}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

const since = ({ news }: Since) => (
  <Dialog title="Since you were last here">
    <div class="stack">
      <Items heading="Your rivals" items={news.rivals} />
      <Items heading="Titles" items={news.title_changes} />
      <Items heading="Comings and goings" items={news.comings_and_goings} />
      <Items heading="Headlines" items={news.headlines} />
    </div>
  </Dialog>
);

export function Missed({ diary: { missed }, me }: { diary: Diary; me: string | null }) {
  if (!missed || !me) return null;
  return (
    <FetchButton class="btn action" url={roomUrl(`data/since/${me}`)} show={since}>
      <Face label="Since you were last here" note={`You missed ${counted(missed, "Episode")}`} icon="clock" />
    </FetchButton>
  );
}

export function NextShow({ diary: { answers, replies }, me }: { diary: Diary; me: string | null }) {
  const show = useShow();
  const { tonight, later, draws, season_ended } = show.programme;
  if (show.episode.phase !== "between") return null;
  const big = tonight.rank ? undefined : later.find(({ rank }) => rank);
  const coming = Object.keys(replies).filter((who) => replies[who]);
  const worthShowing =
    answers.length + tonight.fixtures.length + later.length + draws.length + season_ended > 0 || tonight.named;
  if (!worthShowing) return null;
  return (
    <section id="next-show" class="stack tight" aria-label="Coming up">
      {season_ended > 0 && (
        <a class="btn big" href={roomUrl(`season/review/${season_ended}`)}>
          <Face label="The year in review" icon="trophy" />
        </a>
      )}
      <div class={classes("card stack tight bill", tonight.rank && "is-big")}>
        <BillHeading bill={tonight} lead="Next" />
        <Fixtures bill={tonight} />
        <div class="btn-row rsvp">
          {answers.map((answer) => (
            <OfferButton key={answer.id} offer={answer} aria-pressed={replies[me ?? ""] === (answer.item === "yes")} />
          ))}
        </div>
        {coming.length > 0 && <p class="small muted">Coming: {coming.map((who) => nameOf(show, who)).join(", ")}</p>}
      </div>
      {big && (
        <div class="card stack tight bill is-big">
          <BillHeading bill={big} />
          <Fixtures bill={big} />
        </div>
      )}
      {later.length + draws.length > 0 && (
        <a class="btn" href={roomUrl("season/calendar")}>
          <Face label={draws.length ? "Calendar and brackets" : "Calendar"} icon="trophy" />
        </a>
      )}
    </section>
  );
}
