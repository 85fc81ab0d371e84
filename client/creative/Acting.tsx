// Playing wrestlers from Creative's screen: those with no phone, the NPWs and the bots.
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Acting, Bots as BotControls, Choices } from "../generated/creative";
import { apiUrl } from "../kit/browser";
import { ApiButton } from "../kit/buttons";
import { OfferButton, OfferControl } from "../kit/forms/offers";
import { Icon } from "../kit/Icon";
import { useAccepted, useShow } from "../kit/live/screen";
import { params, setParams } from "../kit/live/socket";
import { Prompt } from "../table/Prompt";
import { isResolving, nameOf } from "../table/people";

/** The answer to Creative's own tap may land off screen. Other people's prompts never scroll the page. */
function useScrollToOwnPrompt(): void {
  useAccepted(() => {
    const prompt = document.querySelector("#prompt [data-prompt]");
    if (!prompt || document.querySelector("dialog[open]")) return;
    for (const part of [document.getElementById("stage"), prompt]) part?.scrollIntoView({ block: "nearest" });
  });
}

export function Answering({ acting: { on_phone, prompt } }: { acting: Acting }) {
  const show = useShow();
  const resolving = isResolving(show);
  const steppingIn = useRef(false);
  useScrollToOwnPrompt();

  // Stepping in for someone who has a phone lasts for that one move.
  useLayoutEffect(() => {
    if (resolving || !steppingIn.current) return;
    steppingIn.current = false;
    setParams({ for: "" });
  }, [resolving]);

  if (!on_phone) return <Prompt prompt={prompt} />;
  const stepIn = () => {
    steppingIn.current = true;
    setParams({ for: on_phone });
  };
  return (
    <section id="prompt" aria-label="Waiting for an answer" data-resolving>
      <button type="button" class="btn small block" onClick={stepIn}>
        Answer for {nameOf(show, on_phone)}, or cancel
      </button>
    </section>
  );
}

export function Cast({ acting: { cast, played, followed } }: { acting: Acting }) {
  const show = useShow();
  const before = useRef(followed);
  // A choice lasts until the table is waiting on someone else who has no phone.
  useEffect(() => {
    if (followed && followed !== before.current && params.value.for) setParams({ for: "" });
    before.current = followed;
  }, [followed]);
  return (
    <section id="cast" class="card holders" aria-label="Play a wrestler from this screen" hidden={!cast.length}>
      <span class="label">Act for</span>
      <div class="row tight">
        {cast.map((who) => (
          <button
            key={who}
            type="button"
            class="pick"
            data-who={who}
            aria-pressed={who === played}
            onClick={() => setParams({ for: who === played ? "" : who })}
          >
            {nameOf(show, who)}
          </button>
        ))}
      </div>
    </section>
  );
}

export function Npws({ npws }: { npws: Choices["npws"] }) {
  const show = useShow();
  const rows = Object.entries(npws);
  return (
    <section id="npws" class="card stack tight" aria-label="What the NPWs can do" hidden={!rows.length}>
      {rows.map(([who, offers]) => (
        <div key={who} id={`npw-${who}`} class="holders" role="group" aria-label={nameOf(show, who)}>
          <span class="label">{nameOf(show, who)}</span>
          <div class="row tight">
            {offers.map((offer) => (
              <OfferControl key={offer.item} offer={offer} class="small" />
            ))}
          </div>
        </div>
      ))}
    </section>
  );
}

export function Bots({ bots: { pause, mood } }: { bots: BotControls }) {
  const paused = pause.item === "resume";
  const playing = mood === "trouble" ? "The bots hit a snag, and will try again." : "Bots play their own wrestlers.";
  return (
    <section id="cue" class="row between" aria-label="The bots">
      <p class="small muted">
        <Icon name="bot" /> {paused ? "The bots are paused." : playing}
      </p>
      <div class="row nowrap tight">
        {!paused && (
          <ApiButton class="btn small" url={apiUrl("bots/skip")}>
            Skip
            <Icon name="right" />
          </ApiButton>
        )}
        <OfferButton offer={pause} label={paused ? "Resume" : "Pause"} class="small" icon={paused ? "play" : "pause"} />
      </div>
    </section>
  );
}
