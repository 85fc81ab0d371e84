// Everyone's numbers at a glance.
import type { LockerRoom } from "../generated/creative";
import type { Person } from "../generated/table";
import { apiUrl, classes } from "../kit/browser";
import { ApiButton, Face } from "../kit/buttons";
import { FormButton } from "../kit/forms/offers";
import { useShow } from "../kit/live/screen";
import { counted } from "../kit/words";
import { activePeople, peopleOf } from "../table/people";
import { ActionButton, perform } from "./controls";
import { MakeWrestlerButton } from "./dialogs";
import { Dial, playedBy, SheetButton } from "./Sheet";

const MOST_NPWS_SHOWN = 8;

function Row({ person, connected }: { person: Person; connected: boolean }) {
  const { id, name, side, injuries, advances } = person;
  const adjust = (number: string, by: number) => perform("adjust", id, { number, by });
  return (
    <li id={`roster-${id}`} class={`roster-row ${side}`}>
      <SheetButton who={id} class="roster-name">
        <b>{name}</b>{" "}
        <span>
          <i class={classes("dot", connected && "on")} /> {playedBy(useShow(), person)}
          {person.player && !person.bot && !connected && " (away)"} · {side}
          {injuries > 0 && <em> · {injuries === 1 ? "1 injury" : `${injuries} injuries`}</em>}
          {advances > 0 && <em> · {counted(advances, "Advance")}</em>}
        </span>
      </SheetButton>
      <Dial whose={name} dial={{ number: "momentum", label: "Momentum", value: person.momentum }} adjust={adjust} />
      <Dial whose={name} dial={{ number: "audience", label: "Audience", value: person.audience }} adjust={adjust} />
    </li>
  );
}

export function Roster({ room: { connected, absent, surprises } }: { room: LockerRoom }) {
  const show = useShow();
  const people = activePeople(show);
  const here = people.filter(({ id, npw }) => !npw && !absent.includes(id));
  const npws = [...people.filter(({ npw }) => npw), ...surprises.map((id) => ({ id, name: "A surprise" }))];
  return (
    <section class="card stack tight">
      <h2>Roster</h2>
      <ul id="roster" class="list">
        {here.map((person) => (
          <Row key={person.id} person={person} connected={connected.includes(person.player ?? "")} />
        ))}
        {!here.length && <li class="muted">No wrestlers yet.</li>}
      </ul>
      <div id="locker-room" class="stack tight">
        {absent.length > 0 && (
          <details id="absent">
            <summary>Not here tonight ({absent.length})</summary>
            <ul class="list">
              {peopleOf(show, absent).map(({ id, name }) => (
                <li key={id} class="row nowrap between">
                  <SheetButton who={id}>{name}</SheetButton>
                  <ActionButton action="arrive" item={id} class="btn small">
                    Has arrived
                  </ActionButton>
                </li>
              ))}
            </ul>
          </details>
        )}
        {npws.length > 0 && (
          <details id="npw-list" open={npws.length <= MOST_NPWS_SHOWN}>
            <summary>NPWs ({npws.length})</summary>
            <div class="row tight">
              {npws.map(({ id, name }) => (
                <SheetButton key={id} who={id}>
                  {name}
                </SheetButton>
              ))}
            </div>
          </details>
        )}
        <div class="row tight additions">
          <FormButton action="add_npw" class="btn small">
            <Face label="NPW" icon="plus" />
          </FormButton>
          <MakeWrestlerButton>
            <Face label="Wrestler" icon="plus" />
          </MakeWrestlerButton>
          <ApiButton class="btn small" url={apiUrl("npws")} done="A new NPW has signed.">
            Instant NPW
          </ApiButton>
        </div>
      </div>
    </section>
  );
}
