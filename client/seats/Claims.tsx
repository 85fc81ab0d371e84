import type { Claim } from "../generated/seats";
import { apiUrl } from "../kit/browser";
import { ApiButton } from "../kit/buttons";

/** A warning, if two devices ask for one seat: somebody may have tapped the wrong name. */
function doubt(claims: Claim[]): string | undefined {
  const twice = claims.find(
    ({ id, member }) => member.connected || claims.some((other) => other.id !== id && other.member.id === member.id),
  );
  return twice && `More than one device would have ${twice.member.name}'s seat.`;
}

function Asker({ claim: { id, number, member }, class: look }: { claim: Claim; class: string }) {
  return (
    <div class={look}>
      <p class="eyebrow gold">At the door · number {number}</p>
      <p>
        A new device says it is <b>{member.name}</b>
        {member.wrestler && ", who plays "}
        {member.wrestler && <b>{member.wrestler}</b>}. {member.connected && "They are already connected on another."}
      </p>
      <div class="btn-row">
        <ApiButton class="btn primary" url={apiUrl(`claims/${id}`)}>
          Let them in
        </ApiButton>
        <ApiButton url={apiUrl(`claims/${id}`)} method="DELETE">
          Turn away
        </ApiButton>
      </div>
    </div>
  );
}

function Queue({ claims }: { claims: Claim[] }) {
  return (
    <div class="card urgent stack">
      <p class="eyebrow gold">{claims.length} are at the door</p>
      <p>
        New devices say they are <b>{claims.map(({ member }) => member.name).join(", ")}</b>.
      </p>
      <ApiButton
        class="btn primary"
        url={apiUrl("admissions")}
        args={{ claims: claims.map(({ id }) => id) }}
        warning={doubt(claims)}
      >
        Let them all in
      </ApiButton>
      <details>
        <summary>Answer one at a time</summary>
        <div class="stack loose">
          {claims.map((claim) => (
            <Asker key={claim.id} claim={claim} class="stack tight" />
          ))}
        </div>
      </details>
    </div>
  );
}

/** The new devices that are asking for a player's seat. */
export function Claims({ claims }: { claims: Claim[] }) {
  return (
    <section id="claims" class="stack" aria-live="polite" hidden={!claims.length}>
      {claims.length > 1 ? (
        <Queue claims={claims} />
      ) : (
        claims.map((claim) => <Asker key={claim.id} claim={claim} class="card urgent stack" />)
      )}
    </section>
  );
}
