// The desk's tournaments.
import { BookingButton } from "../desk/booking";
import { Opener, Section, type SectionProps } from "../desk/parts";
import type { Calendar } from "../generated/desk";
import type { Draw, Pairing } from "../generated/season";
import { OfferButton, OfferOpener } from "../kit/forms/offers";
import { Chip, Empty } from "../kit/furniture";
import { useShow } from "../kit/live/screen";
import { Bracket, DrawHeading } from "./Bracket";

function Tournament({ draw, calendar }: { draw: Draw; calendar: Calendar }) {
  const { id, name } = draw;
  function tools({ tie, status }: Pairing) {
    const item = `${id}-${tie}`;
    const { booked, rule, reopen } = calendar.ties[item] ?? {};
    const toPlay = ["waiting", "ready", "drawn"].includes(status) && !rule?.why_not;
    return (
      <div class="tie-tools">
        {toPlay && !booked && <BookingButton action="plan_next" item={item} label="Book" class="small" />}
        {toPlay && Boolean(booked) && <Chip tone="good">Episode {booked}</Chip>}
        {rule?.why_not ? (
          <Chip tone="heel">In the ring</Chip>
        ) : (
          <OfferOpener offer={rule} label="Award" class="ghost small" />
        )}
        <OfferButton offer={reopen} label="Take back" class="ghost small" />
      </div>
    );
  }
  return (
    <article id={`tournament-${id}`} class="card stack">
      <div class="row nowrap tight">
        <DrawHeading draw={draw} />
        <Opener action="save_tournament" item={id} label={`Edit ${name}`} class="ghost square" icon="edit" />
        <OfferButton offer={calendar.drop[id]} label={`Delete ${name}`} class="ghost square" icon="trash" />
      </div>
      <Bracket draw={draw} tools={tools} />
      <div class="row tight">
        <OfferOpener offer={calendar.substitute[id]} class="small" icon="swap" />
        {(draw.champion || !draw.finished) && (
          <BookingButton action="plan_next" item={`${id}-winner`} label="Book the winner" class="small" icon="trophy" />
        )}
      </div>
    </article>
  );
}

export function Tournaments({ desk: { calendar } }: SectionProps) {
  const { draws } = useShow().programme;
  const add = <Opener action="save_tournament" item="new" label="Tournament" icon="plus" />;
  return (
    <Section id="tournaments" title="Tournaments" tool={add}>
      {draws.map((draw) => (
        <Tournament key={draw.id} draw={draw} calendar={calendar} />
      ))}
      {!draws.length && (
        <Empty
          title="No tournament is under way"
          text="Draw 3 to 16 wrestlers or teams, and Book it for me puts a round on each card."
          icon="trophy"
        />
      )}
    </Section>
  );
}
