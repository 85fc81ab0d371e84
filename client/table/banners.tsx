import type { ComponentChildren } from "preact";
import type { ResultScene, Verdict } from "../generated/table";
import { Announce } from "../kit/announcements";
import { classes } from "../kit/browser";
import { useShow } from "../kit/live/screen";
import { Belt, LONG_NAME } from "./NamePlate";
import { namesOf, titleName } from "./people";

interface BannerProps {
  /** The banner slides in, and is read out, each time that this changes. */
  occasion: string;
  eyebrow: string;
  headline: string;
  detail?: string;
  tone?: string;
  children?: ComponentChildren;
}

export function Banner({ occasion, eyebrow, headline, detail = "", tone = "gold", children }: BannerProps) {
  return (
    <div key={occasion} class={classes("banner", tone, headline.length > LONG_NAME && "long")}>
      <Announce id={`${occasion} ${eyebrow} ${headline}`} text={`${eyebrow} ${headline} ${detail}`.trim()} />
      <p class="banner-eyebrow">{eyebrow}</p> <p class="banner-headline">{headline}</p>{" "}
      {detail && <p class="banner-detail">{detail}</p>}
      {children}
    </div>
  );
}

export function RevealBanner({ finish, occasion }: { finish: Verdict; occasion: string }) {
  const names = namesOf(useShow(), finish.winners);
  return (
    <Banner
      occasion={`reveal ${occasion}`}
      eyebrow={names ? "Booked to win" : "The booked finish"}
      headline={names || "No contest"}
      detail={finish.how}
      tone="reveal"
    />
  );
}

export function WinnerBanner({ result }: { result: ResultScene }) {
  const show = useShow();
  const names = namesOf(show, result.verdict.winners);
  const title = result.champions ? titleName(show, result.title) : "";
  const hail = result.title_changed ? "And new champion" : title ? "And still champion" : "Your winner";
  return (
    <Banner
      occasion={`winner ${result.match}`}
      eyebrow={names ? hail : "The bell has rung"}
      headline={names || "No contest"}
      detail={result.verdict.how}
    >
      {title && names && <Belt name={title} big />}
    </Banner>
  );
}
