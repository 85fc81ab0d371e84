import { OfferButton, OfferOpener } from "../kit/forms/offers";
import { Empty } from "../kit/furniture";
import { Secret } from "../kit/Secret";
import { Opener, Section, type SectionProps, usePeople } from "./parts";

export function OnDeck({ desk: { on_deck } }: SectionProps) {
  const { called, isMasked } = usePeople();
  return (
    <Section id="on_deck" title="On Deck">
      {on_deck.length ? (
        <div class="card">
          <p class="hint">Trouble to keep ready for each wrestler. Bring one in when the show needs a push.</p>
          <ul class="list">
            {on_deck.map(({ who, ideas }) => (
              <li key={who} id={`deck-${who}`} class="deck">
                <div class="row nowrap">
                  <h3 class={isMasked(who) ? "grow masked" : "grow"}>{called(who)}</h3>
                  <Opener
                    action="add_idea"
                    item={who}
                    label={`Add an idea for ${called(who)}`}
                    class="ghost square"
                    icon="plus"
                  />
                </div>
                {ideas.map(({ id, kind, text, use, drop }, at) => (
                  <div key={id} class="idea" id={`idea-${id}`}>
                    <Secret label={`Idea ${at + 1}`}>
                      <p>
                        <span class="eyebrow gold">{kind}</span>
                        <br />
                        {text}
                      </p>
                    </Secret>
                    <div class="row nowrap tight">
                      <OfferOpener offer={use} class="small" />
                      <OfferButton offer={drop} class="ghost square" icon="trash" />
                    </div>
                  </div>
                ))}
              </li>
            ))}
          </ul>
        </div>
      ) : (
        <Empty
          title="Nobody to plan for yet"
          text="Each player's wrestler gets a place here for your ideas."
          icon="person"
        />
      )}
    </Section>
  );
}
