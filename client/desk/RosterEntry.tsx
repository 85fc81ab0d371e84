import { Fragment } from "preact";
import { useState } from "preact/hooks";
import type { Roster } from "../generated/desk";
import type { Person } from "../generated/table";
import { OfferButton } from "../kit/forms/offers";
import { Chip } from "../kit/furniture";
import { Icon } from "../kit/Icon";
import { useShow } from "../kit/live/screen";
import { Secret, unmasked } from "../kit/Secret";
import { PortraitForm } from "../portraits/PortraitForm";
import { MusicButton } from "../sound/buttons";
import { NamePlate } from "../table/NamePlate";
import { Vitals } from "../table/tracks";
import { Opener } from "./parts";

interface EntryProps {
  person: Person;
  roster: Roster;
}

const GONE = { active: "", fired: "Fired", retired: "Retired", left: "Left" };

function standingOf({ status, too_hurt, away }: Person, hidden: boolean): string {
  if (status !== "active") return GONE[status];
  if (hidden) return "Surprise";
  return too_hurt ? "Too hurt" : away ? `Misses ${away}` : "";
}

export function RosterEntry({ person, roster }: EntryProps) {
  const [open, setOpen] = useState(false);
  const player = useShow().players[person.player ?? ""];
  const hidden = Object.keys(roster.hidden).includes(person.id);
  const standing = standingOf(person, hidden);
  return (
    <li class={open ? "is-open" : undefined}>
      <details id={`wrestler-${person.id}`} class="entry" open={open}>
        {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button */}
        <summary
          onClick={(event) => {
            // The toggle event would come a frame late, and show the entry empty first.
            event.preventDefault();
            setOpen(!open);
          }}
        >
          {hidden && !open && !unmasked.value ? (
            <p class="masked billed">
              <Icon name="lock" />A surprise <span class="btn-note">Open to see</span>
            </p>
          ) : (
            <NamePlate
              person={person}
              size="small"
              note={player?.name ?? (person.bot ? "Bot" : person.npw ? "" : "No player")}
            >
              {standing && <Chip tone="gold">{standing}</Chip>}
              <span class="entry-draw">
                <Icon name="crowd" />
                {person.audience}
                <span class="sr-only"> Audience</span>
              </span>
            </NamePlate>
          )}
        </summary>
        {open && <Particulars person={person} roster={roster} />}
      </details>
    </li>
  );
}

function Particulars({ person, roster }: EntryProps) {
  const { id } = person;
  const anyPlayers = Object.keys(useShow().players).length > 0;
  const notes = Object.entries(roster.notes).find(([who]) => who === id)?.[1];
  const facts = [
    ["Gimmick", person.gimmick_name],
    ["Pronouns", person.pronouns],
    ["From", person.home_town],
    ["Finisher", person.finisher_name],
    ["Real name", person.real_name],
    ["Signature moves", person.signature_moves],
  ].filter(([, text]) => text);
  return (
    <div class="stack">
      {!person.npw && <Vitals person={person} />}
      <dl class="facts">
        {facts.map(([label, text]) => (
          <Fragment key={label}>
            <dt>{label}</dt>
            <dd>{text}</dd>
          </Fragment>
        ))}
      </dl>
      {notes && (
        <Secret label="Your notes">
          <p class="prewrap small">{notes}</p>
        </Secret>
      )}
      {person.status === "active" ? (
        <>
          <div class="btn-row">
            <Opener action="edit_wrestler" item={id} label="Edit sheet" class="small" />
            <Opener action="adjust" item={id} label="Numbers" class="small" />
            <Opener action="save_notes" item={id} label="Notes" class="small" />
            <Opener action="add_idea" item={id} label="On Deck" class="small" />
            {anyPlayers && (
              <Opener action="assign_wrestler" args={{ wrestler: id }} label="Give to a player" class="small" />
            )}
            <MusicButton person={person} />
            <Opener action="release" item={id} label="Let go" class="small danger" />
          </div>
          <PortraitForm person={person} />
        </>
      ) : (
        <OfferButton offer={roster.rehire[id]} label="Bring back" class="primary" />
      )}
    </div>
  );
}
