// Results and champions: last week's at the top of the show, and tonight's at its close.
import type { ComponentChildren } from "preact";
import type { Broadcast, Outcome, Rundown } from "../generated/tv";
import { roomUrl } from "../kit/browser";
import { useShow } from "../kit/live/screen";
import { useJson } from "../kit/requests";
import { Belt } from "../table/NamePlate";
import { activePeople, namesOf, peopleOf, titleName } from "../table/people";
import { Face } from "./people";

const MOST_ROWS = 6;

function useRundown(number: number, { amendments }: Broadcast): Rundown | undefined {
  const { data } = useJson<Rundown>(roomUrl(`data/rundown/${number}`, { amendments: String(amendments) }));
  return data?.number === number ? data : undefined;
}

function Row({ who, children }: { who: string[]; children: ComponentChildren }) {
  return (
    <li class="tv-row">
      {peopleOf(useShow(), who.slice(0, 2)).map((person) => (
        <Face key={person.id} person={person} />
      ))}
      <div>{children}</div>
    </li>
  );
}

function ResultRows({ results }: { results: Outcome[] }) {
  const show = useShow();
  return (
    <ol class="tv-rows plain">
      {results.slice(-MOST_ROWS).map(({ winners, summary, terms, title_won }, at) => (
        <Row key={at} who={winners}>
          <p>
            {summary} {terms.length > 0 && <span class="tv-row-terms">{terms.join(" · ")}</span>}
          </p>
          {title_won && <Belt name={`Wins the ${titleName(show, title_won).replace(/^the /i, "")}`} />}
        </Row>
      ))}
    </ol>
  );
}

export function Results({ number, screen }: { number: number; screen: Broadcast }) {
  const results = useRundown(number, screen)?.results ?? [];
  if (!results.length) return null;
  return (
    <section class="tv-rundown">
      <h2 class="tv-strap">Episode {number} results</h2>
      <ResultRows results={results} />
    </section>
  );
}

export function Champions() {
  const show = useShow();
  const held = show.titles.filter(({ holders, retired }) => holders?.length && !retired);
  if (!held.length) return null;
  return (
    <section class="tv-rundown">
      <h2 class="tv-strap">Champions</h2>
      <ul class="tv-rows plain">
        {held.slice(0, MOST_ROWS).map(({ id, name, holders = [] }) => (
          <Row key={id} who={holders}>
            <p class="tv-name">{namesOf(show, holders)}</p>
            <Belt name={name} />
          </Row>
        ))}
      </ul>
    </section>
  );
}

function Previously({ screen }: { screen: Broadcast }) {
  const rundown = useRundown(useShow().episode.number - 1, screen);
  if (!rundown) return null;
  return (
    <section class="tv-rundown last-week">
      <h2 class="tv-strap">Last week</h2>
      <p class="tv-headline">{rundown.headline}</p>
      <ResultRows results={rundown.results} />
    </section>
  );
}

/** Before the first Episode, last week is whatever the players made up. */
export function LastWeek({ screen }: { screen: Broadcast }) {
  const show = useShow();
  if (show.episode.number > 1) return <Previously screen={screen} />;
  const told = activePeople(show).filter(({ last_week }) => last_week);
  return (
    <section class="tv-rundown last-week">
      <h2 class="tv-strap">Last week</h2>
      <ul class="tv-rows plain">
        {told.slice(0, MOST_ROWS).map(({ id, name, last_week }) => (
          <Row key={id} who={[id]}>
            <p class="tv-name">{name}</p>
            <p>{last_week}</p>
          </Row>
        ))}
      </ul>
    </section>
  );
}
