// The play-by-play.
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Line } from "../generated/engine";
import { announce } from "../kit/announcements";
import { roomUrl } from "../kit/browser";
import { FetchButton } from "../kit/buttons";
import { Dialog } from "../kit/Dialog";
import { Icon } from "../kit/Icon";
import { useShow } from "../kit/live/screen";
import { forgetMissed, missed, useMissedLines } from "./missed";

const ICONS: Record<string, string> = {
  move: "bolt",
  roll: "dice",
  big: "star",
  said: "mic",
  correction: "edit",
  table: "ring",
};

export function LogLine({ line, children }: { line: Line; children?: ComponentChildren }) {
  const icon = ICONS[line.tone ?? ""];
  return (
    <li
      class={`log-line tone-${line.tone}`}
      data-line={line.id}
      data-who={line.who}
      data-missed={missed.value.includes(line.id) || undefined}
    >
      {icon && <Icon name={icon} />}
      <span>{line.text}</span>
      {children}
    </li>
  );
}

function WholeLog({ lines }: { lines: Line[] }) {
  return (
    <Dialog title="Tonight's play-by-play">
      <ol class="log" aria-label="From the top of the show" tabIndex={0}>
        {lines.map(({ id, tone, text }) => (
          <li key={id} class={`log-line tone-${tone}`}>
            <span>{text}</span>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}

/** The latest lines, newest first. It reads each new one out, so draw it once on a screen. */
export function Log() {
  const { log, log_is_whole } = useShow();
  useMissedLines();
  useLayoutEffect(() => {
    // The stage announces rolls.
    for (const { id, tone, text } of log) if (tone !== "roll") announce(`line ${id}`, text, id);
  }, [log]);
  return (
    <ol id="log" class="log">
      {[...log].reverse().map((line) => (
        <LogLine key={line.id} line={line} />
      ))}
      {!log.length && (
        <li class="log-line tone-table">
          <span>Nothing has happened yet.</span>
        </li>
      )}
      {!log_is_whole && (
        <li>
          <FetchButton
            class="btn ghost small block"
            url={roomUrl("data/log")}
            show={(lines: Line[]) => <WholeLog lines={lines} />}
          >
            Read it from the top
          </FetchButton>
        </li>
      )}
    </ol>
  );
}

export function Ticker() {
  return (
    <div id="ticker" class="ticker" aria-hidden="true">
      {useShow()
        .log.slice(-2)
        .map(({ id, text }) => (
          <p key={id} class="clip">
            {text}
          </p>
        ))}
    </div>
  );
}

/** Says how many lines were missed. Unless `onClick` does something else, pressing it clears their marks. */
export function MissedNote({ onClick }: { onClick?(): void }) {
  if (!missed.value.length) return null;
  return (
    <button type="button" class="btn small" data-missed-note onClick={onClick ?? forgetMissed}>
      <span>You missed {missed.value.length}</span>
      {!onClick && <Icon name="check" />}
    </button>
  );
}
