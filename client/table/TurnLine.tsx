import { Announce } from "../kit/announcements";
import { Attention } from "../kit/attention";
import { classes } from "../kit/browser";
import { Icon } from "../kit/Icon";

/** Whom the table is waiting for. Each new `call` is a call for this person's attention. */
export function TurnLine({ text, call }: { text: string; call?: string }) {
  return (
    <p class={classes("turn", call && "mine")}>
      {call && <Attention id={call} />}
      {call && <Announce id={`turn ${call}`} text={text} again />}
      <Icon name={call ? "bell" : "clock"} />
      <span>{text}</span>
    </p>
  );
}
