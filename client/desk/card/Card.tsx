import { roomUrl } from "../../kit/browser";
import { DialogButton, Face } from "../../kit/buttons";
import { OfferButton } from "../../kit/forms/offers";
import { Chip, Empty } from "../../kit/furniture";
import { useShow } from "../../kit/live/screen";
import { setParams } from "../../kit/live/socket";
import { BookingButton } from "../booking";
import { type SectionProps, usePeople } from "../parts";
import { BookIt } from "./BookIt";
import { PlanRow } from "./PlanRow";
import { RunningOrder } from "./RunningOrder";

export function Card({ desk: { card, calendar }, tabs }: SectionProps) {
  const { name } = usePeople();
  const { episode, rows, aired, waiting } = card;
  const { upcoming } = useShow().episode;
  const tonight = episode === upcoming;
  const turnTo = (wanted: number | string) => setParams({ episode: wanted === upcoming ? "" : String(wanted) });
  const isOwn = (wanted: number) => calendar.evenings.some((each) => each.episode === wanted && !each.booker);
  const night = { episode: String(episode) };
  const expected = card.expected.map((id) => ({ id, label: name(id) })).sort((a, b) => a.label.localeCompare(b.label));
  return (
    <section id="card" class="stack" aria-labelledby="card-title">
      <div class="row between">
        <h2 id="card-title" class="section-title grow">
          {calendar.evenings.find((each) => each.episode === episode)?.title}{" "}
          {card.live && <Chip tone="heel">On air</Chip>}
        </h2>
        <div class="row tight" role="group" aria-label="Which card">
          <button
            type="button"
            class="btn small"
            aria-pressed={tonight}
            disabled={!isOwn(upcoming)}
            onClick={() => turnTo(upcoming)}
          >
            Tonight
          </button>
          <button
            type="button"
            class="btn small"
            aria-pressed={episode === upcoming + 1}
            disabled={!isOwn(upcoming + 1)}
            onClick={() => turnTo(upcoming + 1)}
          >
            Next week
          </button>
          <button
            type="button"
            class="btn small"
            aria-pressed={episode > upcoming + 1}
            onClick={() => tabs.show("calendar")}
          >
            Later
          </button>
        </div>
      </div>
      <div class="card-tools">
        <DialogButton class="btn primary" data-open="book-it" dialog={<BookIt card={card} expected={expected} />}>
          <Face label="Book it for me" icon="bolt" />
        </DialogButton>
        <BookingButton action="plan" item="match" args={night} label="Match" icon="plus" />
        <BookingButton action="plan" item="segment" args={night} label="Segment" icon="plus" />
        <OfferButton offer={card.undo} class="ghost" icon="undo" />
        {tonight && (
          <a class="btn ghost" href={roomUrl("print/card")}>
            <Face label="Print" icon="print" />
          </a>
        )}
      </div>
      {aired.length > 0 && (
        <details id="aired" class="card">
          <summary>Already aired · {aired.length}</summary>
          <ol class="plain plans">{aired.map((key) => rows[key] && <PlanRow key={key} row={rows[key]} />)}</ol>
        </details>
      )}
      <RunningOrder card={card} />
      {!waiting.length && (
        <Empty
          title={aired.length ? "Nothing more is booked" : "A blank card"}
          text="Book it for me drafts the whole night from your storylines, Heat and titles, and says why. You can change all of it."
          icon="list"
        />
      )}
      <p id="how-to-move" class="hint" hidden={waiting.length < 2}>
        To reorder, drag a handle, use the up and down arrow keys on it, or tap it and give a place. Players see none of
        this until it airs or you announce it.
      </p>
    </section>
  );
}
