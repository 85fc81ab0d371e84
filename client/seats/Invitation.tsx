import type { Invitation as Invite } from "../generated/seats";
import { apiUrl, roomCode } from "../kit/browser";
import { CopyButton } from "../kit/buttons";
import { ApiForm } from "../kit/forms/ApiForm";
import { Chip } from "../kit/furniture";
import { Share } from "./Share";

function Help() {
  return (
    <details id="invitation-help">
      <summary>Can't they get in?</summary>
      <ul class="stack tight small">
        <li>
          <b>Same Wi-Fi.</b> Phones must be on this computer's network, not on mobile data or a VPN.
        </li>
        <li>
          <b>Firewall.</b> If this computer asks whether Python may accept connections, allow it. On Windows, mark the
          network as private.
        </li>
        <li>
          <b>Guest Wi-Fi</b> in shops, hotels and halls often keeps devices apart. Put everyone, this computer too, on
          one phone's hotspot.
        </li>
        <li>
          <b>Playing remotely?</b> Whoever started Kayfabe can press "Invite remote friends" here, in the browser that
          it opened.
        </li>
        <li>
          <b>An iPhone forgets its seat?</b> Scan with the Camera app, and not from the Control Centre.
        </li>
      </ul>
    </details>
  );
}

function Address({ invitation: { address, addresses } }: { invitation: Invite }) {
  const save = (
    <button type="submit" class="btn">
      Use this address
    </button>
  );
  return (
    <details id="invitation-address">
      <summary>Change the address</summary>
      <ApiForm key={address} id="address-form" url={apiUrl("address")} method="PUT" footer={save}>
        <label class="field">
          <span class="label">Address players use</span>
          <input
            name="address"
            defaultValue={address}
            list="known-addresses"
            inputMode="url"
            autoComplete="off"
            autoCapitalize="none"
            placeholder={addresses[0] ?? "https://show.example.org"}
          />
          <span class="hint">Leave it empty to follow this computer from network to network.</span>
        </label>
        <datalist id="known-addresses">
          {addresses.map((each) => (
            <option key={each} value={each} />
          ))}
        </datalist>
      </ApiForm>
    </details>
  );
}

export function Invitation({ invitation, guest }: { invitation: Invite; guest?: boolean }) {
  const { link, ticketed, qr, locked, alone, sharing } = invitation;
  return (
    <section id="invitation" class="card accent gold stack">
      <div class="card-head">
        <h2>Invite your players</h2>
        {locked && (
          <Chip tone="heel" icon="lock">
            Locked
          </Chip>
        )}
      </div>
      {link ? (
        <>
          <div class="qr">
            <img src={qr} alt="QR code of the invitation" />
          </div>
          <p class="center">
            Scan it, or open <a href={link}>{link}</a>
          </p>
        </>
      ) : (
        <p class="notice danger">
          Phones cannot reach this computer yet. Join a network and start Kayfabe without <code>--host</code>, or share
          it over the internet.
        </p>
      )}
      <div class="center">
        <p class="eyebrow">Room code</p>
        <p class="room-code">{roomCode}</p>
      </div>
      {link && <CopyButton text={ticketed} />}
      <Share sharing={sharing} />
      <div>
        {alone && <Help />}
        {!guest && <Address invitation={invitation} />}
      </div>
    </section>
  );
}
