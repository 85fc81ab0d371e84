// A show and its announced matches, as on a poster.
import "./league.css";
import type { ComponentChildren } from "preact";
import { Fragment } from "preact";
import type { Bill, Fixture } from "../generated/season";
import { classes } from "../kit/browser";
import { dotted } from "../kit/words";

export function BillHeading({ bill, lead }: { bill: Bill; lead?: string }) {
  const eyebrow = dotted(lead, bill.rank, bill.named && `Episode ${bill.episode}`);
  return (
    <div class="bill-head grow">
      {eyebrow && <p class={classes("eyebrow", bill.rank && "gold")}>{eyebrow}</p>}
      <h3>{bill.title}</h3>
      {bill.dateline && <p class="bill-dateline">{bill.dateline}</p>}
    </div>
  );
}

export function Fixtures({ bill, tool }: { bill: Bill; tool?(fixture: Fixture): ComponentChildren }) {
  if (!bill.fixtures.length) return null;
  return (
    <ul class="plain fixtures" aria-label="Announced matches">
      {bill.fixtures.map((fixture) => (
        <li key={fixture.id}>
          <div>
            <p class="fixture-sides">
              {fixture.corners.map(({ words }, at) => (
                <Fragment key={at}>
                  {at > 0 && <i> vs </i>}
                  {words}
                </Fragment>
              ))}
            </p>
            <p class="fixture-terms">{dotted(fixture.label, fixture.title, ...fixture.terms)}</p>
          </div>
          {tool?.(fixture)}
        </li>
      ))}
    </ul>
  );
}
