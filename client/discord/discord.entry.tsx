// Connecting a Discord channel, and seeing how its posts are going.
import "./discord.css";
import type { Discord } from "../generated/discord";
import { apiUrl, classes } from "../kit/browser";
import { ApiButton } from "../kit/buttons";
import { ApiForm } from "../kit/forms/ApiForm";
import { Chip, Fold, Loading, TopBar } from "../kit/furniture";
import { Icon } from "../kit/Icon";
import { start, useShow } from "../kit/live/screen";
import { counted } from "../kit/words";

const KINDS = [
  ["cards", "Announced cards", "One message for each show, kept up to date. Never a finish."],
  ["promos", "Promos", "Posts on the board that are in character."],
  ["titles", "Title changes", "A few seconds after the bell."],
  ["recaps", "Recaps", "The short recap and its poster, when an Episode ends."],
] as const;

function Kinds({ chosen }: { chosen?: string[] }) {
  return (
    <div class="discord-kinds">
      {KINDS.map(([kind, label, hint]) => (
        <div key={kind} class="field">
          <label class="switch">
            <input type="checkbox" name={kind} defaultChecked={chosen?.includes(kind) ?? true} />
            <span>{label}</span>
          </label>
          <span class="hint">{hint}</span>
        </div>
      ))}
    </div>
  );
}

function Connect({ screen }: { screen: Discord }) {
  const fresh = screen.state === "off";
  const kept = Object.fromEntries(KINDS.map(([kind]) => [kind, screen.kinds.includes(kind)]));
  return (
    <ApiForm
      url={apiUrl("discord")}
      method="PUT"
      args={fresh ? {} : kept}
      done={screen.state === "on" ? "Connected to the new address." : undefined}
      footer={
        <button type="submit" class="btn primary">
          <Icon name="link" />
          Connect
        </button>
      }
    >
      <ol class="discord-steps">
        <li>In Discord, open the channel's settings, then Integrations, then Webhooks.</li>
        <li>Make a new webhook, and copy its URL.</li>
      </ol>
      <div class="field">
        <label>
          <span class="label">Webhook address</span>
          <input
            type="text"
            name="address"
            inputMode="url"
            autoComplete="off"
            autoCapitalize="off"
            spellcheck={false}
            placeholder="https://discord.com/api/webhooks/…"
          />
        </label>
        <span class="hint">Anyone who has it can post in your channel, so Kayfabe never shows it again.</span>
      </div>
      {fresh && <Kinds />}
    </ApiForm>
  );
}

function Standing({ screen }: { screen: Discord }) {
  const { state, trouble, waiting, posted, refused } = screen;
  const stopped = state === "stopped";
  const tone = stopped ? "danger" : trouble ? "gold" : "good";
  return (
    <section class={classes("card accent stack", tone)} aria-label="The channel">
      <div class="row" role="status">
        <Chip tone={`solid ${tone}`}>{stopped ? "Stopped" : trouble ? "Trying again" : "Connected"}</Chip>
        <span class="muted">
          {counted(posted, "message")} posted{waiting > 0 && ` · ${waiting} waiting`}
          {refused > 0 && ` · ${refused} refused by Discord`}
        </span>
      </div>
      {trouble && <p>{trouble} Nothing is lost, and play goes on.</p>}
      <div class="row tight">
        {!stopped && (
          <ApiButton url={apiUrl("discord/test")} done="Sent. Look in the channel.">
            <Icon name="mic" />
            Send a test
          </ApiButton>
        )}
        <ApiButton
          url={apiUrl("discord")}
          method="DELETE"
          class="btn ghost"
          warning="Kayfabe forgets the address, and anything that is waiting. What it has posted stays in the channel."
        >
          Disconnect
        </ApiButton>
      </div>
    </section>
  );
}

function DiscordScreen({ screen }: { screen: Discord }) {
  const { state } = screen;
  return (
    <>
      <TopBar current="discord" title={useShow().promotion.name} creative={screen.creative} />
      <main class="page stack discord">
        <h1>Discord</h1>
        <p class="muted">
          Kayfabe posts your news to one channel, from the moment that you connect it. Undo, amend or strike something,
          and its message is edited or deleted.
        </p>
        {state === "loading" && <Loading />}
        {(state === "on" || state === "stopped") && <Standing screen={screen} />}
        {(state === "off" || state === "stopped") && (
          <section class="card accent">
            <Connect screen={screen} />
          </section>
        )}
        {state === "on" && (
          <>
            <h2 class="section-title">What is posted</h2>
            <ApiForm key={screen.kinds.join()} class="card" url={apiUrl("discord/kinds")} method="PUT" autosubmit>
              <Kinds chosen={screen.kinds} />
            </ApiForm>
            <Fold class="card" summary="Use another address">
              <Connect screen={screen} />
            </Fold>
          </>
        )}
      </main>
    </>
  );
}

start(DiscordScreen);
