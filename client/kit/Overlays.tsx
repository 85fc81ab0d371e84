import { Announcer } from "./announcements";
import { Beacon } from "./attention";
import { OpenDialogs } from "./Dialog";
import { Toasts } from "./toasts";

/** What lies over every page. Draw it once. */
export function Overlays() {
  return (
    <>
      <OpenDialogs />
      <Beacon />
      <Toasts />
      <Announcer />
    </>
  );
}
