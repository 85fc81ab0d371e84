// A tournament's bracket. season/league.html draws the same markup for the season's pages.
import "./league.css";
import type { ComponentChildren } from "preact";
import type { Draw, Pairing } from "../generated/season";
import { classes } from "../kit/browser";
import { Icon } from "../kit/Icon";

export function Bracket({ draw, tools }: { draw: Draw; tools?(pairing: Pairing): ComponentChildren }) {
  return (
    <div class="bracket" role="group" aria-label={`${draw.name} bracket`} tabIndex={0}>
      {draw.rounds.map(({ name, pairings }) => (
        <div key={name} class="bracket-round">
          <p class="eyebrow">{name}</p>
          <ol class="plain">
            {pairings.map((pairing) => (
              <li key={pairing.tie} data-tie={pairing.tie}>
                <div class={`tie is-${pairing.status}`}>
                  {pairing.corners.map(({ who, words, won, out }, at) => (
                    <p key={at} class={classes("tie-side", won && "won", out && "out", !who.length && "open")}>
                      <span>{words}</span>
                      {won && <Icon name="check" />}
                      {won && <span class="sr-only"> goes through</span>}
                    </p>
                  ))}
                  {pairing.note && <p class="tie-note">{pairing.note}</p>}
                  {tools?.(pairing)}
                </div>
              </li>
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}

export function DrawHeading({ draw: { name, prize, champion } }: { draw: Draw }) {
  return (
    <div class="bill-head grow">
      {prize && <p class="eyebrow gold">{prize}</p>}
      <h3>{name}</h3>
      {champion && (
        <p class="draw-champion">
          <Icon name="trophy" /> {champion.words}
        </p>
      )}
    </div>
  );
}
