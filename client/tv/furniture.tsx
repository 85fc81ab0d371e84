// What is on screen all night: the bug, the foot, and how to join.
import { useEffect, useState } from "preact/hooks";
import type { Broadcast, HoldUp } from "../generated/tv";
import { classes, roomCode } from "../kit/browser";
import { Icon } from "../kit/Icon";
import { useShow } from "../kit/live/screen";
import { dotted } from "../kit/words";
import { glimpse } from "../table/Commentary";
import { peopleOf } from "../table/people";

const LONG_WAIT = 54;

export function Bug() {
  const { episode, promotion, programme } = useShow();
  return (
    <header class="tv-bug">
      <span class={classes("tv-live", episode.on_air && "on")}>{episode.on_air ? "Live" : "Up next"}</span>
      <h1 class="clip">{promotion.name}</h1>
      <span class="tv-episode clip">
        {dotted(programme.tonight.title, episode.on_air && programme.tonight.dateline)}
      </span>
    </header>
  );
}

function Waiting({ waiting: { text, who, pressing } }: { waiting: HoldUp }) {
  const show = useShow();
  const players = peopleOf(show, who).flatMap(({ player, bot }) => (!bot && show.players[player ?? ""]?.name) || []);
  return (
    <p
      id="waiting"
      class={classes("tv-waiting", pressing && "pressing", text.length > LONG_WAIT && "long")}
      role="status"
    >
      <Icon name={pressing ? "bell" : "clock"} />
      <span>{text}</span> {players.length > 0 && <b class="tv-over-to clip">Over to {players.join(", ")}</b>}
    </p>
  );
}

export function Foot({ waiting }: { waiting: HoldUp }) {
  const { commentary, episode, log } = useShow();
  const calls = episode.on_air ? glimpse(commentary) : [];
  // The colour announcer only ever answers the call before.
  const said = calls[1]?.voice === "colour" ? calls : calls.slice(-1);
  const lines = log.filter(({ tone }) => tone !== "number").slice(said.length ? -1 : -3);
  return (
    <div class="tv-foot">
      <Waiting waiting={waiting} />
      {said.length > 0 && (
        <div id="commentary" class="tv-commentary">
          {said.map(({ id, voice, text }) => (
            <p key={id}>{voice === "colour" ? `— ${text}` : text}</p>
          ))}
        </div>
      )}
      <ol class="tv-ticker plain" aria-label="The latest">
        {lines.map(({ id, tone, text }) => (
          <li key={id} class={`told-${tone}`}>
            {text}
          </li>
        ))}
      </ol>
    </div>
  );
}

export function Join({ screen: { invitation, locked }, big }: { screen: Broadcast; big: boolean }) {
  return (
    <section class={`tv-join ${big ? "big" : "corner"}`} aria-label="How to join">
      {big && <p class="tv-strap">{locked ? "The room is locked" : "Get in the ring"}</p>}
      {invitation && <img src={invitation.qr} alt="QR code of the invitation" />}
      <p class="tv-code">
        <span>Room code</span> <b>{roomCode}</b>
      </p>
      {big && invitation && <p class="tv-address">{invitation.address}</p>}
    </section>
  );
}

export function FullScreen() {
  const [full, setFull] = useState(false);
  useEffect(() => {
    const follow = () => setFull(Boolean(document.fullscreenElement));
    document.addEventListener("fullscreenchange", follow);
    return () => document.removeEventListener("fullscreenchange", follow);
  }, []);
  if (full || !document.fullscreenEnabled) return null;
  return (
    <button type="button" class="btn small tv-full" onClick={() => document.documentElement.requestFullscreen()}>
      Full screen
    </button>
  );
}
