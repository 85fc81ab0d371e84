// What the announcers are saying.
import type { Call } from "../generated/commentary";
import type { Transcript } from "../generated/solo";
import { apiUrl, classes } from "../kit/browser";
import { FetchButton } from "../kit/buttons";
import { Dialog } from "../kit/Dialog";
import { Empty } from "../kit/furniture";
import { Icon } from "../kit/Icon";
import { useShow } from "../kit/live/screen";

export function CallLine({ call: { voice, speaker, text } }: { call: Call }) {
  const label = voice === "colour" ? "Colour" : speaker;
  return (
    <p class={`call ${voice === "said" && !speaker ? "narration" : voice.replace(/_/g, "-")}`}>
      {label && <b>{label}:</b>} {speaker ? `“${text}”` : text}
    </p>
  );
}

/** The announcers' last two lines in this segment. The table's own lines are left to the ticker. */
export function glimpse(calls: Call[]): Call[] {
  const segment = calls[calls.length - 1]?.segment;
  return calls.filter((call) => call.voice !== "said" && call.segment === segment).slice(-2);
}

function WholeNight({ calls }: { calls: Call[] }) {
  const segments = [...new Set(calls.map(({ segment }) => segment))].reverse();
  return (
    <Dialog title="Tonight's commentary">
      <div class="stack transcript" role="region" aria-label="By segment, the latest first" tabIndex={0}>
        {segments.map((number) => (
          <section key={number} class="stack tight">
            <h3 class="section-title">{number ? `Segment ${number}` : "Top of the show"}</h3>
            {calls
              .filter(({ segment }) => segment === number)
              .map((call) => (
                <CallLine key={call.id} call={call} />
              ))}
          </section>
        ))}
        {!calls.length && <Empty title="Dead air" text="The announcers start when the Episode does." icon="mic" />}
      </div>
    </Dialog>
  );
}

export function Commentary() {
  const { commentary, promotion, episode } = useShow();
  // Where Creative is automated the announcers carry the story, and elsewhere the table does.
  const story = promotion.auto_creative;
  const heard = story ? commentary : glimpse(commentary);
  return (
    <section
      id="commentary"
      class={classes("commentary", story && "story")}
      aria-label="Commentary"
      hidden={!episode.on_air || !(story || heard.length)}
    >
      <div class="calls" aria-live={story ? "polite" : undefined}>
        {heard.map((call) => (
          <CallLine key={call.id} call={call} />
        ))}
      </div>
      <FetchButton
        class="btn ghost square"
        aria-label="All of tonight's commentary"
        url={apiUrl("commentary")}
        show={({ calls }: Transcript) => <WholeNight calls={calls} />}
      >
        <Icon name="mic" />
      </FetchButton>
    </section>
  );
}
