// The player's own wrestler.
import { Fragment } from "preact";
import type { LastingResult, Person, Public } from "../generated/table";
import { Chip, Empty } from "../kit/furniture";
import { useShow } from "../kit/live/screen";
import { signed } from "../kit/words";
import { HeatStory, storiesAmong } from "../table/HeatStories";
import { NamePlate } from "../table/NamePlate";
import { activePeople, nameOf, teamsOf } from "../table/people";
import { Audience, Heat, Injuries, Momentum, StatBlock, Track } from "../table/tracks";

const told = (show: Public, { text, who, other }: LastingResult) =>
  text.replace(/\{(who|other)\}/g, (_, part) => nameOf(show, part === "who" ? who : other));

function Marks({ me }: { me: Person }) {
  const counters = Object.entries(me.counters).filter(([, count]) => count);
  if (!counters.length && !me.next_roll && !me.too_hurt && !me.away) return null;
  return (
    <p class="row tight">
      {counters.map(([key, count]) => (
        <Chip key={key} tone="gold">{`${key.replace(/_/g, " ")} ${count}`}</Chip>
      ))}
      {me.next_roll !== 0 && (
        <Chip tone={me.next_roll > 0 ? "good" : "danger"}>{signed(me.next_roll)} on your next roll</Chip>
      )}
      {me.too_hurt && (
        <Chip tone="danger" icon="injury">
          Too hurt to wrestle
        </Chip>
      )}
      {me.away > 0 && (
        <Chip tone="danger">{me.away === 1 ? "Misses the next Episode" : `Misses ${me.away} Episodes`}</Chip>
      )}
    </p>
  );
}

function Particulars({ me }: { me: Person }) {
  const show = useShow();
  const particulars = {
    Pronouns: me.pronouns,
    From: me.home_town,
    Entrance: me.entrance,
    Look: me.look_text,
    "Real name": me.real_name,
    "Signature moves": me.signature_moves,
    Team: teamsOf(show, me.id)
      .map(({ name }) => name)
      .join(", "),
    Manager: me.manager,
    Client: show.people[me.client ?? ""]?.name,
    Base: `Audience ${me.base}`,
  };
  return (
    <dl class="particulars small">
      {Object.entries(particulars)
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <Fragment key={label}>
            <dt class="label">{label}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
    </dl>
  );
}

function Heats({ me }: { me: Person }) {
  const heatWith = ({ id }: Person) => me.heat[id] ?? 0;
  const show = useShow();
  const others = activePeople(show)
    .filter((person) => person.id !== me.id && (!person.npw || heatWith(person)))
    .sort((one, other) => heatWith(other) - heatWith(one));
  return (
    <ul class="card list heats">
      {others.map((person) => (
        <li key={person.id} class="stack tight">
          <div class="row nowrap">
            <span class="grow">
              <span class="display">{person.name}</span>{" "}
              {!person.npw && <span class="hint">{person.heat[me.id] ?? 0} toward you</span>}
            </span>
            <Heat value={heatWith(person)} />
          </div>
          {storiesAmong(show, [me.id, person.id]).map((story, at) => (
            <HeatStory key={at} story={story} me={me.id} />
          ))}
        </li>
      ))}
      {!others.length && (
        <li class="muted">Heat is how much the crowd wants to see you with someone. You have none yet.</li>
      )}
    </ul>
  );
}

function Wrestler({ me }: { me: Person }) {
  const show = useShow();
  const active = me.status === "active";
  return (
    <>
      <NamePlate person={me} size="big" note={active ? "" : me.status} />
      <div class="card stack">
        <div class="vitals">
          {/* On the air, Momentum is in the dock. */}
          {show.episode.on_air ? (
            <Track tone="gold" label="Advances" value={me.advances} />
          ) : (
            <Momentum value={me.momentum} />
          )}
          <Audience person={me} />
          <Injuries person={me} />
        </div>
        <StatBlock stats={me.stats} />
        <Marks me={me} />
        {active && !me.audience && (
          <p class="notice danger small">
            Win back some Audience. Ending an Episode with none gets most wrestlers fired.
          </p>
        )}
        {show.lasting
          .filter(({ who, other }) => who === me.id || other === me.id)
          .map((lasting) => (
            <p key={lasting.id} class="notice gold small">
              <b>{lasting.name}.</b> {told(show, lasting)}
            </p>
          ))}
        <Particulars me={me} />
      </div>
      <h2 class="section-title">Heat</h2>
      <Heats me={me} />
    </>
  );
}

export function Sheet({ me }: { me?: Person }) {
  return (
    <section id="sheet" class="stack" aria-label="Your wrestler">
      {me ? (
        <Wrestler me={me} />
      ) : (
        <Empty title="No wrestler yet" text="Make one in the Ring, and their sheet will be here." icon="person" />
      )}
    </section>
  );
}
