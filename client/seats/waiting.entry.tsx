// A new device, waiting to be let in to a player's seat.
import type { AtTheDoor } from "../generated/seats";
import { apiUrl } from "../kit/browser";
import { ApiButton } from "../kit/buttons";
import { Logo } from "../kit/furniture";
import { start, useShow } from "../kit/live/screen";

function WaitingScreen({ screen: { runner, name, number } }: { screen: AtTheDoor }) {
  return (
    <>
      <header class="topbar">
        <Logo />
      </header>
      <main class="page narrow hero">
        <p class="eyebrow gold">{useShow().promotion.name}</p>
        <h1>At the door</h1>
        <p class="lead">
          Waiting for {runner} to let you in as {name}. Your number is
        </p>
        <p class="room-code">{number}</p>
        <ApiButton class="btn ghost" url={apiUrl("session")} method="DELETE">
          That's not me
        </ApiButton>
      </main>
    </>
  );
}

start(WaitingScreen);
