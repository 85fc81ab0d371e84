import { classes } from "../../kit/browser";
import { OfferButton } from "../../kit/forms/offers";
import { Chip } from "../../kit/furniture";
import { Icon } from "../../kit/Icon";
import { BookingButton } from "../booking";
import { type SectionProps, usePeople } from "../parts";

const MOST_UNSCROLLED = 10;
const TOP_STORIES = 5;

export function Reminders({ desk: { card, reminders, stories }, tabs }: SectionProps) {
  const { called } = usePeople();
  const { missing, unfit, debts, lasting } = reminders;
  const top = stories.ranked.slice(0, TOP_STORIES).flatMap((key) => stories.stories[key] ?? []);
  return (
    <aside id="reminders" class="stack" aria-label="While you book">
      <section class="card stack tight" id="not-on-it">
        <h3>Not on the card</h3>
        {missing.length ? (
          <div class={classes("row tight", missing.length > MOST_UNSCROLLED && "scroll short")}>
            {missing.map((who) => (
              <BookingButton
                key={who}
                action="plan"
                item="match"
                args={{ sides: [[who]], episode: String(card.episode) }}
                label={called(who)}
                class="small"
                icon="plus"
              />
            ))}
          </div>
        ) : (
          <p class="good toned">
            <Icon name="check" /> Nobody is left out.
          </p>
        )}
        {unfit.map((why) => (
          <p key={why} class="small muted">
            <Icon name="injury" /> {why}
          </p>
        ))}
      </section>
      {debts.length > 0 && (
        <section class="card accent gold" id="debts">
          <h3>You owe</h3>
          <ul class="list">
            {debts.map(({ todo: { id, who, against, text }, booked, ...booking }) => (
              <li key={id} class="row nowrap" id={`debt-${id}`}>
                <span class="grow small">
                  {who && <b>{against ? `${called(who)}, with ${called(against)}` : called(who)}: </b>}
                  {text}.
                </span>
                {booked ? <Chip tone="good">Booked</Chip> : <BookingButton {...booking} label="Book" class="small" />}
              </li>
            ))}
          </ul>
        </section>
      )}
      {lasting.length > 0 && (
        <section class="card accent heel" id="lasting">
          <h3>Lasting results</h3>
          <ul class="list">
            {lasting.map(({ id, text, binds, end }) => (
              <li key={id} class="row nowrap">
                <span class="grow small">
                  {text}. {binds && <Chip tone="gold">Binds you</Chip>}
                </span>
                <OfferButton offer={end} class="ghost square" icon="close" />
              </li>
            ))}
          </ul>
        </section>
      )}
      <section class="card" id="top-stories">
        <div class="row between">
          <h3>Top storylines</h3>
          <button type="button" class="btn ghost small" onClick={() => tabs.show("stories")}>
            {top.length ? "See all" : "Write one"}
          </button>
        </div>
        {top.length ? (
          <ol class="list">
            {top.map(({ storyline, audience }) => (
              <li key={storyline.id} class="row nowrap">
                <span class="grow">{storyline.name}</span>
                <span class="muted small">{audience} Audience</span>
              </li>
            ))}
          </ol>
        ) : (
          <p class="hint">With none, a drafted card looks for feuds in everyone's Heat.</p>
        )}
      </section>
    </aside>
  );
}
