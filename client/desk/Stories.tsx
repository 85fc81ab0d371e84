import type { Story } from "../generated/desk";
import { classes } from "../kit/browser";
import { OfferButton } from "../kit/forms/offers";
import { Empty } from "../kit/furniture";
import { Secret } from "../kit/Secret";
import { Billed, Opener, Section, type SectionProps, SurpriseNames, usePeople } from "./parts";

const LONGEST_NAME = 60;
const NEW = { action: "save_storyline", item: "new" };

export function Stories({ desk }: SectionProps) {
  const { called } = usePeople();
  const { stories, ranked, feuds, left_out } = desk.stories;
  return (
    <Section id="stories" title="Storylines" tool={<Opener {...NEW} label="Storyline" class="primary" icon="plus" />}>
      <ol class="plain stack">
        {ranked.map((key, at) => stories[key] && <StoryCard key={key} story={stories[key]} top={at === 0} />)}
      </ol>
      {!ranked.length && (
        <Empty
          title="No storylines yet"
          text="Put everyone in one. Each gets a match, and the one with the most Audience closes the show."
          icon="flame"
        />
      )}
      {feuds.length > 0 && (
        <section class="card" id="brewing">
          <h3>Feuds with no storyline</h3>
          <ul class="list">
            {feuds.map(([one, other, heat]) => {
              const name = `${called(one)} vs ${called(other)}`;
              return (
                <li key={`${one} ${other}`} class="row nowrap">
                  <span class="grow">
                    {name} <span class="muted small">· {heat}&nbsp;Heat</span>
                  </span>
                  <Opener
                    {...NEW}
                    args={{ name: name.slice(0, LONGEST_NAME), who: [one, other] }}
                    label="Write it"
                    class="small"
                  />
                </li>
              );
            })}
          </ul>
        </section>
      )}
      {left_out.length > 0 && (
        <section class="card stack tight" id="left-out">
          <h3>In no storyline</h3>
          <div class="row tight">
            {left_out.map((who) => (
              <Opener key={who} {...NEW} args={{ who: [who] }} label={called(who)} class="small" icon="plus" />
            ))}
          </div>
        </section>
      )}
    </Section>
  );
}

function StoryCard({ story: { storyline, audience, drop }, top }: { story: Story; top: boolean }) {
  const { find, surprisesIn } = usePeople();
  const { id, name, who, notes } = storyline;
  return (
    <li id={`story-${id}`} class={classes("card story", top && "accent gold")}>
      <p class="story-draw">
        <b>{audience}</b>
        <span>Audience</span>
      </p>
      <div class="stack tight">
        <div class="row nowrap tight">
          <div class="grow">
            {top && <p class="eyebrow">Main event</p>}
            <h3>{name}</h3>
          </div>
          <Opener action="save_storyline" item={id} label={`Edit ${name}`} class="ghost square" icon="edit" />
          <OfferButton offer={drop} label={`Delete ${name}`} class="ghost square" icon="trash" />
        </div>
        <p class="plan-cast">
          {who.map((each) => find(each)?.status === "active" && <Billed key={each} who={each} />)}
        </p>
        {(notes || surprisesIn(who).length > 0) && (
          <Secret label="Notes">
            <SurpriseNames among={who} />
            <p class="prewrap small">{notes}</p>
          </Secret>
        )}
      </div>
    </li>
  );
}
