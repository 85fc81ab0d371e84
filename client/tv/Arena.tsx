// The building: lights, a crowd and the ropes. It is drawn once, since a television's processor is slow.

const WIDTH = 640;
/** From the back: the height of its heads, their size, and their shade. */
const ROWS = [
  [132, 3.8, "#141422"],
  [148, 4.3, "#171728"],
  [166, 4.9, "#141423"],
  [187, 5.6, "#191a2c"],
  [211, 6.4, "#12121e"],
] as const;

/** The same number, from 0 to 1, for the same seat every night. */
const scatter = (seat: number) => Math.abs(Math.sin(seat * 12.9898) * 43758.5453) % 1;

function fans(top: number, size: number): string {
  const step = size * 3.3;
  return Array.from({ length: Math.ceil(WIDTH / step) + 1 }, (_, seat) => {
    const [x, y] = [(seat + scatter(seat + top) * 0.5) * step, top + scatter(seat * top) * size * 1.4];
    const head = `M${x - size} ${y}a${size} ${size} 0 1 1 0 0.1z`;
    return `${head}M${x - size * 1.9} ${y + size * 7}v${-size * 4.2}a${size * 1.9} ${size * 1.7} 0 0 1 ${size * 3.8} 0v${size * 4.2}z`;
  }).join("");
}

export const ARENA = (
  <div class="tv-arena" aria-hidden="true">
    <svg class="tv-crowd" viewBox="0 0 640 360" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      {ROWS.map(([top, size, shade]) => (
        <path key={top} d={fans(top, size)} fill={shade} />
      ))}
    </svg>
    <i class="tv-beam left" />
    <i class="tv-beam right" />
    <i class="tv-ropes" />
  </div>
);
