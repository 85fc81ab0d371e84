// What every button and form that asks the server for something shares: confirm, send once, then say how it went.
import { confirmFirst, useDialog } from "./Dialog";
import { reasonOf } from "./requests";
import { toast } from "./toasts";

export interface Manner {
  /** Confirmed first, under `title`. */
  warning?: string;
  title?: string;
  /** Toasted afterwards. */
  done?: string;
  /** Keeps the dialog open afterwards. */
  stay?: boolean;
}

interface Surroundings {
  close?(): void;
  complain?(reason: string): void;
}

/** Runs `work`, unless `source` is still busy with its last. Resolves to whether it succeeded. */
export async function attempt(
  source: HTMLElement,
  work: () => unknown,
  { warning, title, done, stay }: Manner = {},
  { close, complain }: Surroundings = {},
): Promise<boolean> {
  // It is set on the element, and not through state, so that the second tap of a double tap already finds it.
  if (source.hasAttribute("aria-busy")) return false;
  source.setAttribute("aria-busy", "true");
  try {
    if (warning && !(await confirmFirst(warning, title || undefined))) return false;
    complain?.("");
    await work();
    if (done) toast(done, "good");
    if (!stay) close?.();
    return true;
  } catch (problem) {
    if (complain && source.getClientRects().length) complain(reasonOf(problem));
    else toast(reasonOf(problem), "danger");
    return false;
  } finally {
    source.removeAttribute("aria-busy");
  }
}

/** `attempt`, for a component that may be in a dialog. A refusal goes to `complain`, the dialog, or else a toast. */
export function useAttempt(complain?: (reason: string) => void) {
  const dialog = useDialog();
  const surroundings = { close: dialog?.close, complain: complain ?? dialog?.complain };
  return (source: HTMLElement, work: () => unknown, manner?: Manner) => attempt(source, work, manner, surroundings);
}
