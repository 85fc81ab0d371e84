// How long each event has the screen.
import type { Event } from "../generated/live";

/** In milliseconds. `together` is every event of the same command. */
export function lengthOf(event: Event, together: Event[]): number {
  const falls = together.some((other) => other.event === "fall");
  switch (event.event) {
    case "dice":
      return 1800;
    case "outcome":
      return falls && !together.some((other) => other.event === "dice") ? 1800 : 0;
    default:
      return 0;
  }
}
