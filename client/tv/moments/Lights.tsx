import type { Person } from "../../generated/table";

const BEAMS = 6;
const WALL_ROWS = 4;

/** Lights in a wrestler's colours, and their name on the video wall. */
export function Lights({ person }: { person: Person }) {
  const [first, second] = person.colours;
  return (
    <div class={`tv-lights ${person.side}`} style={{ "--first": first, "--second": second }} aria-hidden="true">
      {Array.from({ length: WALL_ROWS }, (_, row) => (
        <b key={row} data-words={`${person.name} · `.repeat(Math.ceil(60 / (person.name.length + 3)) + 1)} />
      ))}
      {Array.from({ length: BEAMS }, (_, beam) => (
        <i key={beam} />
      ))}
    </div>
  );
}
