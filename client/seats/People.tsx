import type { Member, Seats } from "../generated/seats";
import { apiUrl, classes } from "../kit/browser";
import { ApiButton, DialogButton, Face } from "../kit/buttons";
import { Dialog } from "../kit/Dialog";
import { Chip, Empty } from "../kit/furniture";
import { Icon } from "../kit/Icon";

function Remove({ member: { id, name } }: { member: Member }) {
  const url = apiUrl(`players/${encodeURIComponent(id)}`);
  const dialog = (
    <Dialog title={`Remove ${name}?`}>
      <div class="stack">
        <p>
          Either way their devices lose the seat, and their wrestler stays on the roster. Lock the room to keep them
          from joining again.
        </p>
        <ApiButton class="btn danger" url={url} method="DELETE">
          Remove from the promotion
        </ApiButton>
        <ApiButton url={`${url}/devices`} method="DELETE">
          Only sign out their devices
        </ApiButton>
      </div>
    </Dialog>
  );
  return (
    <DialogButton class="btn ghost square" aria-label={`Remove ${name}`} dialog={dialog}>
      <Icon name="close" />
    </DialogButton>
  );
}

export function People({ seats: { members, host, guest, invitation } }: { seats: Seats }) {
  const { locked } = invitation;
  return (
    <section id="people" class="card">
      <div class="card-head">
        <h2>At the table</h2>
        <ApiButton class="btn small" url={apiUrl("lock")} method={locked ? "DELETE" : "PUT"}>
          <Face label={locked ? "Unlock room" : "Lock room"} icon="lock" />
        </ApiButton>
      </div>
      {members.length ? (
        <ul class="list">
          {members.map((member) => (
            <li key={member.id} id={`member-${member.id}`} class="row nowrap">
              <span class={classes("dot", member.connected && "on")} />
              <div class="grow">
                <b>{member.name}</b>
                <p class="small muted">
                  {member.wrestler ?? "No wrestler yet"} · {member.connected ? "connected" : "away"}
                </p>
              </div>
              {member.id === host ? <Chip>Host</Chip> : !guest && <Remove member={member} />}
            </li>
          ))}
        </ul>
      ) : (
        <Empty title="Nobody yet" text="Players appear here as they join." icon="person" />
      )}
    </section>
  );
}
