import type { Chances } from "../generated/table";

const table: Chances[] = JSON.parse(document.body.dataset.odds ?? "[]");

/** The chance of each tier. Past either end of the server's table, they no longer change. */
export function Odds({ bonus, brief }: { bonus: number; brief?: boolean }) {
  const chances = table.find((each) => each.bonus >= bonus) ?? table[table.length - 1];
  if (!chances) return null;
  const { full, partial, botch } = chances;
  return (
    <span class="odds">
      <svg viewBox="0 0 100 4" preserveAspectRatio="none" aria-hidden="true">
        <rect class="full" width={full} height="4" />
        <rect class="partial" x={full} width={partial} height="4" />
        <rect class="botch" x={100 - botch} width={botch} height="4" />
      </svg>
      {brief ? (
        <span class="odds-key">
          <span>{100 - botch}% hit</span> <span>{full}% full</span>
        </span>
      ) : (
        <span class="odds-key">
          <span class="toned full">{full}% full</span> <span class="toned partial">{partial}% partial</span>{" "}
          <span class="toned botch">{botch}% botch</span>
        </span>
      )}
    </span>
  );
}
