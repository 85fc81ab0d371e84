// A wrestler's numbers. They are sized in em, so a screen can enlarge one with font-size.
import type { Person, Stats } from "../generated/table";
import { classes } from "../kit/browser";
import { Icon } from "../kit/Icon";
import { useShow } from "../kit/live/screen";
import { signed } from "../kit/words";

export const STATS = ["look", "power", "real", "work"] as const;
const MOST_PIPS = 8;

export function Pips({ filled, of }: { filled: number; of: number }) {
  return (
    <span class="pips">
      {Array.from({ length: of }, (_, box) => (
        <i key={box} class={box < filled ? "on" : undefined} />
      ))}
    </span>
  );
}

interface TrackProps {
  tone: string;
  label: string;
  value: number;
  /** Leave it out for a number that has no limit. */
  most?: number;
  boxes?: number;
  /** The name of a place above the track, if they hold it. */
  crown?: string;
}

export function Track({ tone, label, value, most, crown, boxes = Math.min(most ?? 0, MOST_PIPS) }: TrackProps) {
  return (
    <span
      class={`track ${tone}`}
      role="img"
      aria-label={`${label} ${value}${most == null ? "" : ` of ${most}`}${crown ? `, ${crown}` : ""}`}
    >
      <span class={classes("track-label", crown && "toned")}>
        {crown && <Icon name="crown" />} {crown || label}
      </span>{" "}
      <b>{value}</b> <Pips filled={value} of={boxes} />
    </span>
  );
}

export const Momentum = ({ value }: { value: number }) => (
  <Track tone="momentum" label="Momentum" value={value} boxes={Math.min(Math.max(value, 1), 5)} />
);

export const Audience = ({ person: { audience, top_spot } }: { person: Person }) => (
  <Track
    tone="audience"
    label="Audience"
    value={audience}
    most={useShow().promotion.audience_cap}
    crown={top_spot ? "Top Spot" : ""}
  />
);

export const Heat = ({ value, label = "Heat" }: { value: number; label?: string }) => (
  <Track tone="heat" label={label} value={value} most={useShow().promotion.heat_cap} />
);

export const Injuries = ({ person }: { person: Person }) => (
  <Track tone="injuries" label="Injuries" value={person.injuries} most={person.injury_boxes} />
);

export function Vitals({ person }: { person: Person }) {
  return (
    <div class="vitals">
      <Momentum value={person.momentum} />
      <Audience person={person} />
      <Injuries person={person} />
    </div>
  );
}

export function StatBlock({ stats }: { stats: Stats }) {
  const { labels } = useShow();
  return (
    <dl class="stats">
      {STATS.map((stat) => (
        <div key={stat}>
          <dt>{labels[stat]}</dt>
          <dd class={stats[stat] > 0 ? "strong" : undefined}>{signed(stats[stat])}</dd>
        </div>
      ))}
    </dl>
  );
}

export function MythicBoxes() {
  const { mythic } = useShow().promotion;
  if (!mythic.length) return null;
  return (
    <ul class="mythic-boxes" aria-label="Mythic Moments">
      {mythic.map(({ name, ticked }) => (
        <li key={name} class={ticked ? "on" : undefined}>
          <Icon name="star" />
          <span>
            {name}
            <span class="sr-only">: {ticked ? "ticked" : "open"}</span>
          </span>
        </li>
      ))}
    </ul>
  );
}
