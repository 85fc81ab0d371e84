// What the library, the editor and the paste page share. They are not live: the server puts their data in the page.
import { type ComponentChildren, type ComponentType, render } from "preact";
import { roomUrl } from "../kit/browser";
import { TopBar } from "../kit/furniture";
import { Icon } from "../kit/Icon";
import { Overlays } from "../kit/Overlays";

export function startPage<S>(Page: ComponentType<{ setup: S }>): void {
  const root = document.getElementById("page") as HTMLElement;
  const { setup = "", promotion = "", creative, board } = root.dataset;
  render(
    <>
      <TopBar current="content" title={promotion} creative={creative !== undefined} board={board !== undefined} />
      <Page setup={JSON.parse(setup)} />
      <Overlays />
    </>,
    root,
  );
  // Going back must not bring back a draft that has been saved, or a list that has changed.
  window.addEventListener("pageshow", (event) => event.persisted && location.reload());
}

export function EditorPage({ heading, children }: { heading: string; children: ComponentChildren }) {
  return (
    <main class="page wide stack editor" id="editor">
      <div class="row nowrap">
        <a class="btn ghost square" href={roomUrl("content")} aria-label="Back to Content">
          <Icon name="left" />
        </a>
        <h1 class="grow">{heading}</h1>
      </div>
      {children}
    </main>
  );
}
