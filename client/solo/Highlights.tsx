// Segments with only bots in them: a few lines each, in place of the stage and the commentary.
import "./highlights.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Clip, Highlights as Reel, RunIn, Transcript } from "../generated/solo";
import type { Public } from "../generated/table";
import { Announce } from "../kit/announcements";
import { apiUrl } from "../kit/browser";
import { ApiButton, FetchButton } from "../kit/buttons";
import { Dialog } from "../kit/Dialog";
import { OfferButton } from "../kit/forms/offers";
import { Icon } from "../kit/Icon";
import { useShow } from "../kit/live/screen";
import { CallLine } from "../table/Commentary";
import { MoveOpener } from "../table/moves/MoveDialog";
import { nameOf, titleName } from "../table/people";

const MOST_NAMED = 4;

const names = (show: Public, who: string[]) => who.map((each) => nameOf(show, each)).join(" & ");

function billing(show: Public, { sides, label }: Clip): string {
  if (sides.length > MOST_NAMED) return `${sides.length} in the ring`;
  return sides.map((side) => names(show, side)).join(" vs ") || label;
}

function verdict(show: Public, { result }: Clip): string {
  if (!result) return "";
  const { winners, how } = result.verdict;
  if (!winners.length) return "No contest";
  const won = `${names(show, winners)} ${winners.length > 1 ? "win" : "wins"}`;
  return result.title_changed ? `${won} the ${titleName(show, result.title)}!` : `${won} ${how}`;
}

function ReadInFull({ clip, children, class: look }: { clip: Clip; children: ComponentChildren; class: string }) {
  const title = billing(useShow(), clip);
  const whole = ({ calls }: Transcript) => (
    <Dialog title={title}>
      <div class="stack tight transcript" role="region" aria-label="Every line" tabIndex={0}>
        {calls
          .filter(({ segment }) => segment === clip.segment)
          .map((call) => (
            <CallLine key={call.id} call={call} />
          ))}
      </div>
    </Dialog>
  );
  return (
    <FetchButton class={look} url={apiUrl("commentary")} show={whole}>
      {children}
    </FetchButton>
  );
}

function Chance({ chance: { offer, targets, seconds } }: { chance: RunIn }) {
  const show = useShow();
  const fuse = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => fuse.current?.style.setProperty("animation-duration", `${seconds}s`), [seconds]);
  return (
    <div class="clip-chance" role="group" aria-label="Run in">
      <Announce id={`run in ${targets}`} text="You can run in now." />
      {targets.length > 2 ? (
        <MoveOpener move="run_in" class="btn primary">
          Run in
        </MoveOpener>
      ) : (
        targets.map((target) => (
          <OfferButton
            key={target}
            offer={offer}
            args={{ target }}
            label="Run in on"
            note={nameOf(show, target)}
            class="primary"
          />
        ))
      )}
      <span ref={fuse} class="clip-fuse" />
    </div>
  );
}

function Watch({ clip, inFull }: { clip: Clip; inFull: boolean }) {
  return (
    <ApiButton url={apiUrl("bots/watch")} args={{ segment: clip.segment, in_full: inFull }} class="btn small">
      <Icon name={inFull ? "eye" : "bolt"} />
      {inFull ? "Watch in full" : "Back to the highlights"}
    </ApiButton>
  );
}

/** Its children are what is on screen at any other time. */
export function Highlights({ reel, children }: { reel?: Reel | null; children: ComponentChildren }) {
  const show = useShow();
  const clip = reel?.clips[reel.clips.length - 1];
  const shown = Boolean(clip && !reel?.in_full);
  // The player was last among the moves, from where the chance to run in would be out of sight.
  useLayoutEffect(() => {
    const typing = document.activeElement?.matches("input, textarea");
    if (shown && !typing && document.getElementById("highlights")?.offsetParent) window.scrollTo(0, 0);
  }, [shown]);
  if (!reel || !clip || !shown) {
    return (
      <>
        {children}
        {clip && <Watch clip={clip} inFull={false} />}
      </>
    );
  }
  const won = verdict(show, clip);
  return (
    <section id="highlights" class="highlights" aria-label="Highlights">
      <div class="clip-head">
        <span class="chip solid gold">Highlights</span>
        <span class="clip grow">{clip.label}</span>
        {reel.running && clip.sides.length > 1 ? (
          <Watch clip={clip} inFull />
        ) : (
          <ReadInFull clip={clip} class="btn small">
            <Icon name="list" />
            Read in full
          </ReadInFull>
        )}
      </div>
      <div key={clip.segment} class="clip-body">
        <h2>{billing(show, clip)}</h2>
        {clip.lines.map((call) => (
          <CallLine key={call.id} call={call} />
        ))}
      </div>
      {reel.run_in && <Chance chance={reel.run_in} />}
      {won && <p class="clip-verdict">{won}</p>}
      {won && <Announce id={`clip ${clip.segment}`} text={won} />}
      {reel.clips
        .slice(0, -1)
        .reverse()
        .map((each) => (
          <ReadInFull key={each.segment} clip={each} class="btn ghost clip-earlier">
            <span class="clip grow">
              <b>Earlier</b> {verdict(show, each) || `${each.label}: ${billing(show, each)}`}
            </span>
            <Icon name="right" />
          </ReadInFull>
        ))}
    </section>
  );
}
