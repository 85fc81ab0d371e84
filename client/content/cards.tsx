// A draft's entries as players will see them.
import type { ComponentChildren } from "preact";
import { Chip } from "../kit/furniture";
import { signed } from "../kit/words";
import { MoveCard } from "../table/cards";
import { type Entry, useBench } from "./form/workbench";

/** Until the server has worded it, it has only its name. */
export function DraftCard({ entry, children }: { entry: Entry; children?: ComponentChildren }) {
  const bench = useBench();
  const [section, key] = entry;
  const preview = bench.preview.value;
  const move = section === "moves" ? preview?.cards[key] : undefined;
  const other = preview?.entries[entry.join(".")];
  return (
    <article class={`card rule-card stack tight ${section === "moves" ? "" : "accent"}`} data-card={key}>
      <p class="eyebrow">{(move && (preview?.notes[key] ?? move.kind)) ?? bench.words.sections[section]?.one}</p>
      <h3>{(move ?? other)?.name ?? bench.nameOf(entry)}</h3>
      {move && <MoveCard card={move} />}
      {other?.text && <p class="muted">{other.text}</p>}
      {other?.stats[0] && (
        <dl class="stats">
          {other.stats.map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd class={value > 0 ? "strong" : undefined}>{signed(value)}</dd>
            </div>
          ))}
        </dl>
      )}
      <div class="row tight">
        {other?.tags.map((tag) => (
          <Chip key={tag}>{tag}</Chip>
        ))}
      </div>
      {other?.lines.map((line) => (
        <p key={line} class="rule-tier">
          {line}
        </p>
      ))}
      {children}
    </article>
  );
}
