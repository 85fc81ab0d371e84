// Opens a link to a seat. It asks first if this browser holds someone else's.
import { type ComponentChildren, render } from "preact";
import type { LinkPreview } from "../generated/seats";
import { ApiButton, Face } from "../kit/buttons";
import { Logo } from "../kit/furniture";
import { Overlays } from "../kit/Overlays";
import { callApi, reasonOf } from "../kit/requests";

const { session = "", preview, otherwise } = document.body.dataset;
const token = location.hash.slice(1);

function draw(status: string, choices?: ComponentChildren): void {
  render(
    <>
      <header class="topbar">
        <Logo />
      </header>
      <main class="page narrow hero">
        <h1>Backstage pass</h1>
        <p class="lead muted" role="status">
          {status}
        </p>
        {choices}
      </main>
      <Overlays />
    </>,
    document.getElementById("screen") as HTMLElement,
  );
}

function Choices({ link: { opens, replaces, can_keep_both } }: { link: LinkPreview }) {
  return (
    <div class="stack">
      <a class="btn action primary" href={otherwise}>
        <Face label={`Stay as ${replaces}`} note="Nothing changes." />
      </a>
      {can_keep_both && (
        <ApiButton class="btn action" url={session} args={{ token, keep_both: true }}>
          <Face label="Keep both" note="For two players who share this phone." />
        </ApiButton>
      )}
      <ApiButton class="btn action" url={session} args={{ token }}>
        <Face label={`Become ${opens}`} note={`This browser forgets ${replaces}'s seat.`} />
      </ApiButton>
    </div>
  );
}

async function open(): Promise<void> {
  const link = preview ? await callApi<LinkPreview>(preview, { token }) : null;
  if (!link?.replaces) await callApi(session, { token });
  else draw(`This link opens ${link.opens}'s seat, and this browser has ${link.replaces}'s.`, <Choices link={link} />);
}

// Keeps the token out of the address bar, which may be on a shared screen.
history.replaceState(null, "", location.pathname);
window.addEventListener("hashchange", () => location.reload());
draw("Opening your seat…");
open().catch((problem) =>
  draw(
    reasonOf(problem),
    <a class="btn primary" href={otherwise}>
      Find another way in
    </a>,
  ),
);
