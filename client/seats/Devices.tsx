import { useState } from "preact/hooks";
import type { Link } from "../generated/seats";
import { apiUrl } from "../kit/browser";
import { ApiButton, CopyButton, TaskButton } from "../kit/buttons";
import { callApi } from "../kit/requests";

/** Links to the seat, for its holder's other devices. */
export function Devices({ creative }: { creative?: boolean }) {
  const [link, setLink] = useState<Link>();
  return (
    <details id="devices" class="card">
      <summary>Use another device</summary>
      <div class="stack">
        <p class="muted">
          Whoever opens this link has your seat{creative && ", and sees every secret"}. It keeps working, so save it for
          next week.
        </p>
        <TaskButton task={() => callApi<Link>(apiUrl("links")).then(setLink)}>Show a link to my seat</TaskButton>
        {link && (
          <div id="seat-link" class="stack">
            <div class="qr">
              <img src={link.qr} alt="QR code of the link to your seat" />
            </div>
            <input readOnly value={link.url} aria-label="The link to your seat" />
            <CopyButton text={link.url} />
          </div>
        )}
        <ApiButton class="btn ghost" url={apiUrl("links")} method="DELETE">
          Sign out my other devices and links
        </ApiButton>
      </div>
    </details>
  );
}
