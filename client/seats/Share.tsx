// Opening the server to the internet. Only the browser of whoever started it is offered this.
import { useState } from "preact/hooks";
import type { Sharing } from "../generated/network";
import { useAttempt } from "../kit/attempt";
import { ApiButton, CopyButton, DialogButton } from "../kit/buttons";
import { Complaint, Dialog } from "../kit/Dialog";
import { Icon } from "../kit/Icon";
import { callApi } from "../kit/requests";

const SHARING = "/api/owner/sharing";

function Consent() {
  const [refusal, complain] = useState("");
  const attempt = useAttempt(complain);
  // When cloudflared is missing, the second line is the command that installs it.
  const [reason = "", command] = refusal.split("\n");
  return (
    <div class="stack">
      <p>
        This makes Kayfabe on this computer <b>reachable from the internet</b>, through Cloudflare, which can read what
        passes. Anyone with an invitation can watch that table, and can join it unless it is locked.
      </p>
      <p class="muted">It is free, needs no account, and lasts until you stop it or close Kayfabe.</p>
      <Complaint reason={reason} />
      {command && (
        <>
          <pre>{command}</pre>
          <CopyButton text={command} label="Copy the command" />
        </>
      )}
      <button
        type="button"
        class="btn primary big"
        onClick={({ currentTarget }) => attempt(currentTarget, () => callApi(SHARING, {}, "PUT"))}
      >
        Share over the internet
      </button>
    </div>
  );
}

export function Share({ sharing }: { sharing: Sharing | null }) {
  if (!sharing) return null;
  if (sharing.state === "off") {
    const dialog = (
      <Dialog id="share" title="Invite remote friends">
        <Consent />
      </Dialog>
    );
    return (
      <DialogButton dialog={dialog}>
        <Icon name="crowd" />
        Invite remote friends
      </DialogButton>
    );
  }
  const open = sharing.state === "open";
  return (
    <div id="sharing" class={`notice stack tight ${open ? "good" : sharing.problem ? "danger" : "gold"}`}>
      <p role="status">
        <b>{open ? "Shared over the internet." : "Getting an internet address…"}</b>{" "}
        {open ? "This invitation works anywhere, until Kayfabe closes." : "Send the invitation once it has changed."}
      </p>
      {sharing.problem && <p class="small muted">Trying again. {sharing.problem}</p>}
      <ApiButton
        class="btn small"
        url={SHARING}
        method="DELETE"
        warning={open ? "Everyone who came by this address is cut off, at every table on this computer." : undefined}
      >
        Stop sharing
      </ApiButton>
    </div>
  );
}
