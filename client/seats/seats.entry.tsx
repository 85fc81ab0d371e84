import type { Seats } from "../generated/seats";
import { TopBar } from "../kit/furniture";
import { start, useShow } from "../kit/live/screen";
import { Claims } from "./Claims";
import { Devices } from "./Devices";
import { Invitation } from "./Invitation";
import { People } from "./People";

function SeatsScreen({ screen }: { screen: Seats }) {
  return (
    <>
      <TopBar current="seats" title={useShow().promotion.name} creative={screen.creative} />
      <main class="page stack">
        <h1>Seats</h1>
        <Claims claims={screen.claims} />
        <div class="split even">
          <Invitation invitation={screen.invitation} guest={screen.guest} />
          <div class="stack">
            <People seats={screen} />
            <Devices creative={screen.creative} />
          </div>
        </div>
      </main>
    </>
  );
}

start(SeatsScreen);
