// The host's controls, at a table with an automated Creative.
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Gathering, Guest, HostControls } from "../generated/solo";
import { apiUrl, roomCode, roomUrl } from "../kit/browser";
import { ApiButton, CopyButton, Face } from "../kit/buttons";
import { FormButton, OfferButton } from "../kit/forms/offers";
import { Icon } from "../kit/Icon";
import { useShow } from "../kit/live/screen";
import { params, setParams } from "../kit/live/socket";
import { Claims } from "../seats/Claims";
import { DeletePromotion } from "../seats/DeletePromotion";
import { Share } from "../seats/Share";
import { SoundButton } from "../sound/buttons";
import { nameOf } from "../table/people";

const FORMS = [
  ["assign_wrestler", "Give a wrestler to a player", "swap"],
  ["edit_settings", "Table settings", "settings"],
  ["edit_promotion", "Edit the promotion", "edit"],
] as const;

function AddBot({ class: look, children }: { class?: string; children: ComponentChildren }) {
  return (
    <ApiButton class={look} url={apiUrl("bots")} done="A bot joins the roster.">
      {children}
    </ApiButton>
  );
}

function Invitation({ gathering: { link, qr, here, sharing } }: { gathering: Gathering }) {
  return (
    <section class="card accent gold gathering" aria-labelledby="gathering-title">
      {link && (
        <div class="qr">
          <img src={qr} alt="QR code of the invitation" />
        </div>
      )}
      <div class="stack tight">
        <h2 id="gathering-title">Invite the others</h2>
        <p class="small">
          Room code{" "}
          <b class="display" data-room-code>
            {roomCode}
          </b>
        </p>
        <p class="small muted">Here: {here.join(", ")}</p>
      </div>
      <div class="btn-row">
        {link && <CopyButton text={link} class="small" />}
        <a class="btn small" href={roomUrl("seats")}>
          {link ? "Help" : "Get an address"}
        </a>
        <AddBot class="btn small">Add a bot</AddBot>
      </div>
      <Share sharing={sharing} />
    </section>
  );
}

export function Door({ host: { claims, gathering } }: { host: HostControls }) {
  return (
    <div id="door" class="stack tight" hidden={!claims.length && !gathering}>
      <Claims claims={claims} />
      {gathering && <Invitation gathering={gathering} />}
    </div>
  );
}

function GuestControls({ guest: { who, player, mine, automated, handover, attendance } }: { guest: Guest }) {
  // Answering for them has ended, and must not begin again when the bot hands the wrestler back.
  useEffect(() => void (automated && params.peek().for === who && setParams({ for: "" })), [automated, who]);
  function answerFor() {
    setParams({ for: who });
    window.scrollTo(0, 0);
  }
  return (
    <div class="stack tight" id={`host-${who}`}>
      <p>
        <b>{nameOf(useShow(), who)}</b> <span class="muted small">{mine ? "you" : player}</span>
      </p>
      <div class="btn-row">
        {!mine && !automated && (
          <button type="button" class="btn small" onClick={answerFor}>
            Answer for them
          </button>
        )}
        <OfferButton offer={handover} class="small" icon="bot" />
        {!mine && <OfferButton offer={attendance} class="small" />}
      </div>
    </div>
  );
}

function Download({ whyNot }: { whyNot: string | null }) {
  const spoilers = useShow().episode.on_air
    ? " It holds tonight's finishes, so do not read it."
    : " It holds spoilers.";
  const face = (
    <Face label="Download the promotion" note={whyNot ?? `One file, to keep or to move.${spoilers}`} icon="download" />
  );
  return whyNot ? (
    <button type="button" class="btn" disabled>
      {face}
    </button>
  ) : (
    <a class="btn" href={apiUrl("export")} download>
      {face}
    </a>
  );
}

export function Host({ host }: { host: HostControls }) {
  const { pause, undo } = host;
  return (
    <details id="host" class="card host">
      <summary>
        <Icon name="settings" /> Host <span class="muted small">pace, undo, invite, settings</span>
      </summary>
      <div class="stack">
        <SoundButton class="btn" />
        <div class="stack tight">
          <p class="label" id="pace-label">
            The bots' pace
          </p>
          <div class="paces" role="group" aria-labelledby="pace-label">
            {Object.entries(host.paces).map(([label, pace]) => (
              <ApiButton
                key={label}
                class="pick"
                aria-pressed={pace === host.pace}
                url={apiUrl("bots/pace")}
                method="PUT"
                args={{ pace }}
              >
                {label}
              </ApiButton>
            ))}
          </div>
          <OfferButton offer={pause} class="block" icon={pause?.item === "resume" ? "play" : "pause"} />
          <OfferButton offer={host.skip_segment} class="block" icon="right" />
          {undo ? (
            <OfferButton offer={undo} class="block" icon="undo" />
          ) : (
            <button type="button" class="btn block" disabled>
              <Face label="Nothing to undo" icon="undo" />
            </button>
          )}
        </div>
        {host.guests.map((guest) => (
          <GuestControls key={guest.who} guest={guest} />
        ))}
        <div class="stack tight">
          <a class="btn" href={roomUrl("seats")}>
            <Face label="Invite, and manage seats" icon="link" />
          </a>
          <AddBot>
            <Face label="Add a bot rival" icon="plus" />
          </AddBot>
          {FORMS.map(([action, label, icon]) => (
            <FormButton key={action} action={action}>
              <Face label={label} icon={icon} />
            </FormButton>
          ))}
          <a class="btn" href={roomUrl("content")}>
            <Face label="Home-made moves and Gimmicks" icon="box" />
          </a>
          <a class="btn" href={roomUrl("tv")} target="_blank" rel="noopener">
            <Face label="Open the TV" icon="tv" />
          </a>
          <Download whyNot={host.why_no_export} />
          <DeletePromotion />
        </div>
      </div>
    </details>
  );
}
