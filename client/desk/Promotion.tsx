import type { Fortunes } from "../generated/desk";
import { classes, roomUrl } from "../kit/browser";
import { Face } from "../kit/buttons";
import { Chip } from "../kit/furniture";
import { useShow } from "../kit/live/screen";
import { counted } from "../kit/words";
import { DeletePromotion } from "../seats/DeletePromotion";
import { MythicBoxes } from "../table/tracks";
import { Opener, type SectionProps } from "./parts";

const PAPERS = [
  { page: "transfer", label: "Import and export", icon: "download" },
  { page: "print/card", label: "Print tonight's card", icon: "print" },
  { page: "seats", label: "Seats and invitation", icon: "person" },
  { page: "discord", label: "Post to Discord", icon: "chat" },
];

export function Promotion({ desk: { promotion } }: SectionProps) {
  return (
    <>
      <div class="stack">
        <Sheet meanings={promotion.meanings} />
        <Growth {...promotion} />
      </div>
      <div class="stack">
        <section class="card stack tight" aria-labelledby="settings-title">
          <div class="row between">
            <h2 id="settings-title">Table settings</h2>
            <Opener action="edit_settings" label="Change" class="small" />
          </div>
          <dl class="settings small">
            {promotion.settings.map(({ label, value }) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        </section>
        <section class="card stack tight" aria-labelledby="papers-title">
          <h2 id="papers-title">Paperwork</h2>
          {PAPERS.map(({ page, label, icon }) => (
            <a key={page} class="btn" href={roomUrl(page)}>
              <Face label={label} icon={icon} />
            </a>
          ))}
          <DeletePromotion canExport />
        </section>
      </div>
    </>
  );
}

function Sheet({ meanings }: Pick<Fortunes, "meanings">) {
  const { name, description, tags, troubles } = useShow().promotion;
  const traits = [
    { title: "Tags", listed: tags, tone: "good", noneYet: "What does it have going for it?" },
    { title: "Troubles", listed: troubles, tone: "heel", noneYet: "What keeps the owner awake?" },
  ];
  const meaningOf = (trait: string) => Object.entries(meanings).find(([each]) => each === trait)?.[1];
  return (
    <section class="card accent stack" aria-labelledby="promotion-name">
      <div class="row nowrap">
        <h2 id="promotion-name" class="grow promotion-name">
          {name}
        </h2>
        <Opener action="edit_promotion" label="Edit" icon="edit" />
      </div>
      <p class={classes("prewrap", !description && "muted")}>
        {description || "Where does it run, who watches, and what is it known for?"}
      </p>
      <div class="grid">
        {traits.map(({ title, listed, tone, noneYet }) => (
          <section key={title} class={`stack tight ${tone}`}>
            <h3 class="eyebrow">{title}</h3>
            {listed.map((trait) => (
              <p key={trait} class="notice small">
                <b>{trait}.</b> <span class="muted">{meaningOf(trait)}</span>
              </p>
            ))}
            {!listed.length && <p class="hint">{noneYet}</p>}
          </section>
        ))}
      </div>
    </section>
  );
}

function Growth({ growth, heads, audience, a_head }: Fortunes) {
  return (
    <section class="card stack" aria-labelledby="growth-title">
      <div class="row between">
        <h2 id="growth-title">Growth</h2>
        {growth > 0 && <Chip tone="gold">Grown {counted(growth, "time")}</Chip>}
      </div>
      <div class="stack tight">
        <h3 class="eyebrow">Audience threshold</h3>
        {heads > 0 && (
          <>
            <p class="threshold">
              <b>{audience}</b> / {a_head * heads}
            </p>
            <progress value={audience} max={a_head * heads + 1} aria-label="Audience toward the threshold" />
          </>
        )}
        <p class="hint">
          The promotion grows when an Episode opens with more than {a_head} Audience for each player there.
          {heads > 0 && ` This is the total for a table of ${heads}.`}
        </p>
      </div>
      <div class="stack tight" hidden={!useShow().promotion.mythic.length}>
        <h3 class="eyebrow">Mythic boxes</h3>
        <MythicBoxes />
        <p class="hint">It also grows when every box is ticked.</p>
      </div>
    </section>
  );
}
