// Getting a wrestler: taking one who is free, or making one from a Gimmick.
import type { Backstage, FreeWrestler, GimmickChoice } from "../generated/play";
import type { GimmickCards, Person } from "../generated/table";
import { apiUrl, classes } from "../kit/browser";
import { ApiButton, DialogButton, Face, FetchButton } from "../kit/buttons";
import { Dialog } from "../kit/Dialog";
import { isOpen, OfferButton, OfferOpener } from "../kit/forms/offers";
import { useSearch } from "../kit/forms/searching";
import { Chip } from "../kit/furniture";
import { useShow } from "../kit/live/screen";
import { dotted } from "../kit/words";
import { Banner } from "../table/banners";
import { CardOf, GimmickDialog, useBookUrl } from "../table/book";
import { NamePlate } from "../table/NamePlate";
import { StatBlock } from "../table/tracks";

const GONE = { fired: "Fired", retired: "Retired", left: "Gone" };

function Gimmick({ gimmick: { offer, name, text, beginner, stats, moves } }: { gimmick: GimmickChoice }) {
  const url = useBookUrl("gimmicks", offer.item ?? "");
  return (
    <article class={classes("card accent stack tight gimmick", beginner && "good")} id={`gimmick-${offer.item}`}>
      <div class="card-head">
        <h3>{name}</h3>
        {beginner && (
          <Chip tone="good" icon="star">
            Good first pick
          </Chip>
        )}
      </div>
      <p class="small">{text}</p>
      <StatBlock stats={stats} />
      <p class="hint grow">{moves.join(" · ")}</p>
      <div class="btn-row">
        <FetchButton url={url} show={(cards: GimmickCards) => <GimmickDialog gimmick={cards} />}>
          Read moves<span class="sr-only"> of {name}</span>
        </FetchButton>
        <OfferOpener
          offer={offer}
          label={isOpen(offer) ? "Play this" : "Taken"}
          class="primary"
          form={{ label: "Join the roster", draft: "", details: { moves: (key) => <CardOf move={key} brief /> } }}
        />
      </div>
    </article>
  );
}

function Free({ free: { offer, stats, moves } }: { free: FreeWrestler }) {
  const person = useShow().people[offer.item ?? ""];
  if (!person) return null;
  const cards = (
    <Dialog title={person.name}>
      <div class="stack" tabIndex={0} role="region" aria-label="Moves">
        {moves.map(({ key, name }) => (
          <div key={key} class="card stack tight">
            <h3>{name}</h3>
            <CardOf move={key} />
          </div>
        ))}
      </div>
    </Dialog>
  );
  const about = dotted(person.home_town && `From ${person.home_town}`, person.look_text, person.entrance);
  return (
    <article class="card stack tight gimmick" id={`free-${person.id}`}>
      <NamePlate person={person} />
      {about && <p class="small">{about}</p>}
      <StatBlock stats={stats} />
      <p class="hint grow">{moves.map(({ name }) => name).join(" · ")}</p>
      <div class="btn-row">
        <DialogButton dialog={cards}>
          Read moves<span class="sr-only"> of {person.name}</span>
        </DialogButton>
        <OfferButton offer={offer} label="Play" class="primary" />
      </div>
    </article>
  );
}

function LastWrestler({ person }: { person: Person }) {
  if (person.status === "active") {
    return <p class="notice">{person.name} is sitting this Episode out. You can play an NPW for the night.</p>;
  }
  return (
    <Banner
      occasion={`gone ${person.id}`}
      eyebrow={GONE[person.status]}
      headline={person.name}
      detail="Come back as someone new"
      tone="heel"
    />
  );
}

export function Signing({ backstage: { gimmicks, takes }, me }: { backstage: Backstage; me?: Person }) {
  const { box, found } = useSearch(gimmicks, ({ name, text }) => `${name} ${text}`, "Find a Gimmick");
  return (
    <section id="signing" class="stack" aria-label="Get a wrestler">
      {me && <LastWrestler person={me} />}
      {takes.length > 0 && (
        <>
          <h2 class="section-title">Take a wrestler</h2>
          <div class="grid">
            {takes.map((free) => (
              <Free key={free.offer.id} free={free} />
            ))}
          </div>
        </>
      )}
      {gimmicks.length > 0 && (
        <>
          <h2 class="section-title">{takes.length ? "Or make" : "Make"} your wrestler</h2>
          <p class="muted small">
            A Gimmick is the kind of wrestler you play. Take whichever makes you grin, or leave it all to chance.
          </p>
          <ApiButton class="btn big block" url={apiUrl("surprise-me")}>
            <Face label="Surprise me" icon="dice" />
          </ApiButton>
          {box}
          <div class="grid">
            {found.map((gimmick) => (
              <Gimmick key={gimmick.offer.item} gimmick={gimmick} />
            ))}
          </div>
        </>
      )}
    </section>
  );
}
