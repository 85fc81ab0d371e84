import { useState } from "preact/hooks";
import type { Roster as Office, Signed } from "../generated/desk";
import type { Person } from "../generated/table";
import { apiUrl } from "../kit/browser";
import { DialogButton, Face, TaskButton } from "../kit/buttons";
import { Dialog } from "../kit/Dialog";
import { FormButton } from "../kit/forms/offers";
import { Empty } from "../kit/furniture";
import { useShow } from "../kit/live/screen";
import { callApi } from "../kit/requests";
import { toast } from "../kit/toasts";
import { Opener, Section, type SectionProps } from "./parts";
import { RosterEntry } from "./RosterEntry";

const isActive = ({ status }: Person) => status === "active";
const GROUPS = {
  All: isActive,
  Players: (each: Person) => isActive(each) && !each.npw,
  NPWs: (each: Person) => isActive(each) && each.npw,
  Faces: (each: Person) => isActive(each) && each.side === "face",
  Heels: (each: Person) => isActive(each) && each.side === "heel",
  Gone: (each: Person) => !isActive(each),
};
type Group = keyof typeof GROUPS;

const alphabet = new Intl.Collator();
const playersFirst = (a: Person, b: Person) => Number(a.npw) - Number(b.npw) || alphabet.compare(a.name, b.name);

export function Roster({ desk: { roster } }: SectionProps) {
  const { people, players } = useShow();
  const [group, setGroup] = useState<Group>("All");
  const [sought, seek] = useState("");
  const everyone = [people, roster.hidden].flatMap((some) => Object.values(some).sort(playersFirst));
  const matches = ({ name, player, gimmick_name }: Person) =>
    `${name} ${players[player ?? ""]?.name ?? ""} ${gimmick_name}`.toLowerCase().includes(sought.trim().toLowerCase());
  const listed = everyone.filter(GROUPS[group]).filter(matches);
  const advice =
    sought || group !== "All"
      ? "Try another search or filter."
      : "Players make their own wrestlers when they join. You can add NPWs now.";
  return (
    <Section id="roster" title="Roster">
      <Signings roster={roster} />
      {roster.full && <p class="hint">{roster.full}</p>}
      <div class="roster-filter">
        <input
          type="search"
          id="roster-find"
          value={sought}
          aria-label="Find a wrestler"
          placeholder="Find a wrestler, player or Gimmick"
          autoComplete="off"
          onInput={(event) => seek(event.currentTarget.value)}
        />
        <div class="row tight" role="group" aria-label="Show">
          {(Object.keys(GROUPS) as Group[]).map((each) => (
            <button
              key={each}
              type="button"
              class="btn small"
              aria-pressed={each === group}
              onClick={() => setGroup(each)}
            >
              {each} <span class="muted">{everyone.filter(GROUPS[each]).length}</span>
            </button>
          ))}
        </div>
      </div>
      <ul id="roster-list" class="plain entries">
        {listed.map((person) => (
          <RosterEntry key={person.id} person={person} roster={roster} />
        ))}
      </ul>
      {!listed.length && <Empty title="Nobody here" text={advice} icon="person" />}
    </Section>
  );
}

async function signNpw(hidden: boolean) {
  const { name } = await callApi<Signed>(apiUrl("npws"), { hidden });
  toast(`${hidden ? "A surprise" : name} has signed.`, "good");
}

function Signings({ roster: { full, gimmicks } }: { roster: Office }) {
  const readyMade = (
    <Dialog id="ready-made" title="A wrestler for a player">
      <div class="stack">
        <p class="muted">Choose a Gimmick. Anyone who joins without a wrestler can take them.</p>
        <div class="btn-row">
          {gimmicks.map(([key, name]) => (
            <FormButton key={key} action="make_wrestler" item={key} stay={false}>
              {name}
            </FormButton>
          ))}
        </div>
      </div>
    </Dialog>
  );
  return (
    <div class="roster-tools">
      <TaskButton class="btn primary" disabled={Boolean(full)} task={() => signNpw(false)}>
        <Face label="Instant NPW" icon="dice" />
      </TaskButton>
      <TaskButton
        tooltip="Players see nothing of them until they first appear"
        disabled={Boolean(full)}
        task={() => signNpw(true)}
      >
        <Face label="Surprise NPW" icon="lock" />
      </TaskButton>
      <Opener action="add_npw" label="Your own NPW" icon="plus" />
      <DialogButton dialog={readyMade}>
        <Face label="For a player" icon="plus" />
      </DialogButton>
    </div>
  );
}
