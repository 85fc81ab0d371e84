import { Announcer } from "./announcements";
import { OpenDialogs } from "./Dialog";
import { Toasts } from "./toasts";

/** What lies over every page. Draw it once. */
export function Overlays() {
  return (
    <>
      <OpenDialogs />
      <Toasts />
      <Announcer />
    </>
  );
}
