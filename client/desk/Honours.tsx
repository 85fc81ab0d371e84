import { classes } from "../kit/browser";
import { OfferButton } from "../kit/forms/offers";
import { Chip, Empty } from "../kit/furniture";
import { useShow } from "../kit/live/screen";
import { Belt, NamePlate } from "../table/NamePlate";
import { peopleOf, titleName } from "../table/people";
import { Opener, Section, type SectionProps } from "./parts";

function Plates({ ids = [] }: { ids?: string[] }) {
  return (
    <>
      {peopleOf(useShow(), ids).map((person) => (
        <NamePlate key={person.id} person={person} size="small" bare />
      ))}
    </>
  );
}

export function Titles({ desk: { honours } }: SectionProps) {
  const show = useShow();
  const titles = [...show.titles].sort((a, b) => Number(a.retired ?? false) - Number(b.retired ?? false));
  const add = <Opener action="save_title" item="_new" label="Title" class="primary" icon="plus" />;
  return (
    <Section id="titles" title="Titles" tool={add}>
      {titles.map(({ id, name, retired, tag, holders }) => (
        <article key={id} id={`title-${id}`} class={classes("card stack tight", !retired && "accent gold")}>
          <div class="row nowrap">
            <h3 class="grow">
              <Belt name={name} />
            </h3>
            <Chip>{retired ? "Retired" : tag ? "Tag" : "Singles"}</Chip>
            <Opener action="save_title" item={id} label={`Edit the ${name}`} class="ghost square" icon="edit" />
          </div>
          <Plates ids={holders} />
          {!holders?.length && !retired && <p class="muted">Vacant. The next drafted card will put it on the line.</p>}
        </article>
      ))}
      {show.contracts.map(({ id, name, holder, title }) => (
        <article key={id} id={`contract-${id}`} class="card stack tight">
          <div class="row nowrap tight">
            <div class="grow">
              <p class="eyebrow">Contract · {title ? titleName(show, title) : "Any singles title"}</p>
              <h3>{name}</h3>
            </div>
            <OfferButton offer={honours.void[id]} class="ghost square" icon="trash" />
          </div>
          <Plates ids={[holder]} />
        </article>
      ))}
      {!titles.length && (
        <Empty title="No titles yet" text="A belt gives everyone something to fight over." icon="belt" />
      )}
    </Section>
  );
}

export function Teams({ desk: { honours } }: SectionProps) {
  const { teams } = useShow();
  const add = <Opener action="save_team" item="_new" label="Team" icon="plus" />;
  return (
    <Section id="teams" title="Teams and stables" tool={add}>
      {teams.map(({ id, name, stable, members }) => (
        <article key={id} id={`team-${id}`} class="card stack tight">
          <div class="row nowrap tight">
            <div class="grow">
              <p class="eyebrow">{stable ? "Stable" : "Tag team"}</p>
              <h3>{name}</h3>
            </div>
            <Opener action="save_team" item={id} label={`Edit ${name}`} class="ghost square" icon="edit" />
            <OfferButton offer={honours.disband[id]} label={`Disband ${name}`} class="ghost square" icon="trash" />
          </div>
          <Plates ids={members} />
        </article>
      ))}
      {!teams.length && <Empty title="No teams yet" text="A drafted tag match keeps partners together." icon="crowd" />}
    </Section>
  );
}
