import type { Person, Public } from "../generated/table";
import { Chip } from "../kit/furniture";
import { useShow } from "../kit/live/screen";
import { dotted } from "../kit/words";
import { NamePlate } from "../table/NamePlate";
import { activePeople, peopleOf } from "../table/people";
import { Audience, MythicBoxes } from "../table/tracks";

const noteOn = (show: Public, { bot, player, available, injuries }: Person) =>
  dotted(
    bot ? "Bot" : show.players[player ?? ""]?.name,
    show.episode.on_air && !available && "Away",
    injuries > 0 && "Hurt",
  );

function AboutThePromotion() {
  const { name, description, tags, troubles } = useShow().promotion;
  if (!description && !tags.length && !troubles.length) return null;
  return (
    <>
      <h2 class="section-title">{name}</h2>
      {description && <p class="muted prewrap">{description}</p>}
      <p class="row tight">
        {tags.map((tag) => (
          <Chip key={tag} tone="good" icon="check">
            {tag}
          </Chip>
        ))}
        {troubles.map((trouble) => (
          <Chip key={trouble} tone="danger" icon="warning">
            {trouble}
          </Chip>
        ))}
      </p>
    </>
  );
}

export function Roster() {
  const show = useShow();
  const people = activePeople(show).sort(
    (one, other) => Number(one.npw) - Number(other.npw) || other.audience - one.audience,
  );
  return (
    <section id="roster" class="stack" aria-label="Roster">
      <h2 class="section-title">The roster</h2>
      <ul class="plain stack tight">
        {people.map((person) => (
          <li key={person.id} id={`roster-${person.id}`}>
            <NamePlate person={person} size="small" note={noteOn(show, person)}>
              <Audience person={person} />
            </NamePlate>
          </li>
        ))}
        {!people.length && <li class="muted">Nobody has signed yet.</li>}
      </ul>
      {show.teams.map(({ id, name, members = [] }) => (
        <p key={id} class="small">
          <b>{name}:</b>{" "}
          {peopleOf(show, members)
            .map((person) => person.name)
            .join(", ")}
        </p>
      ))}
      {show.promotion.mythic.length > 0 && <h2 class="section-title">Mythic Moments</h2>}
      <MythicBoxes />
      <AboutThePromotion />
    </section>
  );
}
