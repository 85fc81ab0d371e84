import { signal } from "@preact/signals";
import polyfill from "dialog-polyfill";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { classes } from "./browser";
import { Icon } from "./Icon";
import { unmasked } from "./Secret";

interface OpenDialog {
  close(): void;
  /** Shows why something in it was refused. */
  complain(reason: string): void;
}

const Enclosing = createContext<OpenDialog | null>(null);
const Dismiss = createContext<() => void>(() => {});
const opened = signal<{ id: number; content: ComponentChildren }[]>([]);
let count = 0;

/** The dialog that a component is in, if any. */
export const useDialog = () => useContext(Enclosing);

/** Shows a `Dialog` above the page. It stays open even if whatever opened it goes away. */
export function openDialog(content: ComponentChildren): void {
  opened.value = [...opened.value, { id: count++, content }];
}

export function OpenDialogs() {
  const dismiss = (id: number) => () => {
    opened.value = opened.value.filter((each) => each.id !== id);
  };
  return (
    <>
      {opened.value.map(({ id, content }) => (
        <Dismiss.Provider key={id} value={dismiss(id)}>
          {content}
        </Dismiss.Provider>
      ))}
    </>
  );
}

interface DialogProps {
  title: string;
  id?: string;
  class?: string;
  /** It holds secrets, so it asks before it shows them. */
  covered?: boolean;
  /** The id of a warning in it. It then has no close button, since it must be answered. */
  alert?: string;
  onClose?(): void;
  children: ComponentChildren;
}

/** A modal, open for as long as it is drawn. */
export function Dialog({ title, id, class: look, covered = false, alert, onClose, children }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  const closer = useRef<HTMLButtonElement>(null);
  const dismiss = useContext(Dismiss);
  const [hidden, setHidden] = useState(covered && !unmasked.peek());
  const [reason, complain] = useState("");
  const handle = useMemo(() => ({ close: () => element.current?.close(), complain }), []);
  useLayoutEffect(() => {
    if (!element.current) return;
    polyfill.registerDialog(element.current); // iOS has <dialog> only from 15.4.
    element.current.showModal();
  }, []);

  function closed() {
    onClose?.();
    dismiss();
  }

  function uncover() {
    setHidden(false);
    closer.current?.focus();
  }

  return (
    <dialog
      ref={element}
      id={id}
      class={classes("sheet", look)}
      role={alert ? "alertdialog" : undefined}
      aria-label={title}
      aria-describedby={alert}
      onClose={closed}
    >
      <div class="sheet-head">
        <h2>{title}</h2>
        {!alert && (
          <button ref={closer} type="button" class="btn ghost square" aria-label="Close" onClick={handle.close}>
            <Icon name="close" />
          </button>
        )}
      </div>
      {hidden && (
        <div class="cover stack">
          <p>This form shows secrets. Is anyone looking?</p>
          <button type="button" class="btn primary block" onClick={uncover}>
            Show it
          </button>
        </div>
      )}
      <Enclosing.Provider value={handle}>
        {/* A dialog that is drawn inside this one is not the one that `openDialog` opened. */}
        <Dismiss.Provider value={() => {}}>{children}</Dismiss.Provider>
      </Enclosing.Provider>
      {reason && <Complaint reason={reason} />}
    </dialog>
  );
}

/** Why something was refused. It scrolls into view, and takes no room while there is no reason. */
export function Complaint({ reason }: { reason: string }) {
  const element = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (reason) element.current?.scrollIntoView({ block: "nearest" });
  }, [reason]);
  return (
    <p ref={element} class="form-error" role="alert">
      {reason || null}
    </p>
  );
}

function Answers({ onYes }: { onYes(): void }) {
  const dialog = useDialog();
  function agree() {
    onYes();
    dialog?.close();
  }
  return (
    <div class="btn-row">
      <button type="button" class="btn" onClick={dialog?.close}>
        Never mind
      </button>
      <button type="button" class="btn primary" onClick={agree}>
        Go ahead
      </button>
    </div>
  );
}

/** Resolves to whether the person went ahead. */
export function confirmFirst(warning: string, title = "Are you sure?"): Promise<boolean> {
  return new Promise((resolve) => {
    let agreed = false;
    const agree = () => {
      agreed = true;
    };
    openDialog(
      <Dialog title={title} alert="warning" onClose={() => resolve(agreed)}>
        <div class="stack">
          <p id="warning">{warning}</p>
          <Answers onYes={agree} />
        </div>
      </Dialog>,
    );
  });
}
