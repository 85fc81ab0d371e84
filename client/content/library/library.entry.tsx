// Everything that a table plays with, and its packs.
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Library } from "../../generated/content";
import { recall, remember, roomUrl } from "../../kit/browser";
import { TaskButton } from "../../kit/buttons";
import { Icon } from "../../kit/Icon";
import { TabGroup, TabPanel, Tabs } from "../../kit/Tabs";
import { toast } from "../../kit/toasts";
import { startPage } from "../page";
import { CommandButton, change, latest, TextsForm } from "./commands";
import { Packs } from "./packs";
import { Shelf } from "./Shelf";
import "../content.css";

/** The sections that have a tab of their own. The rest are under More. */
const MAIN = ["gimmicks", "moves", "stipulations", "stakes"];
const tabs = new TabGroup("content", [...MAIN, "packs", "more"]);
const saved = recall("content-saved", "sessionStorage");
remember("content-saved", "", "sessionStorage");

function useSavedEntry({ shelves }: Library) {
  const shelf = shelves.find(({ section }) => saved?.startsWith(`${section}.`));
  const tile = shelf?.own.find(({ key }) => saved === `${shelf.section}.${key}`);
  useLayoutEffect(() => {
    if (shelf) tabs.show(MAIN.includes(shelf.section) ? shelf.section : "more");
  }, []);
  useEffect(() => {
    if (!tile) return;
    toast(`${tile.name} is saved.`, "good");
    requestAnimationFrame(() => document.querySelector(".tile.urgent")?.scrollIntoView({ block: "nearest" }));
  }, []);
}

function Starts({ section }: { section: string }) {
  return (
    <>
      {section === "moves" && (
        <a class="btn" href={roomUrl("content/edit", { section, key: "house_finisher", copy: "true" })}>
          <Icon name="plus" />
          New finisher
        </a>
      )}
      {["gimmicks", "moves"].includes(section) && (
        <a class="btn" href={roomUrl("content/paste")}>
          <Icon name="book" />
          Paste from your book
        </a>
      )}
    </>
  );
}

function HouseGimmicks({ hidden }: { hidden: boolean }) {
  const toggle = () => change("commands", { offer: "edit_settings", args: { hide_house_gimmicks: !hidden } });
  return (
    <div class={`row between notice ${hidden ? "gold" : ""}`}>
      <span>
        {hidden
          ? "These are hidden from players who choose a Gimmick or buy a move. Whoever has one keeps it."
          : "Playing only with your own? Players need not be offered these."}
      </span>
      <TaskButton class="btn small" task={toggle}>
        <Icon name="eye" />
        {hidden ? "Offer" : "Hide"} the house Gimmicks
      </TaskButton>
    </div>
  );
}

function Content({ setup }: { setup: Library }) {
  const library = latest.value ?? setup;
  const { shelves, undo, renaming, house_gimmicks_hidden } = library;
  const main = shelves.filter(({ section }) => MAIN.includes(section));
  const labels = main.map(({ section, many }) => ({ id: section, label: many }));
  useSavedEntry(setup);
  return (
    <main class="page stack library">
      <div class="stack tight">
        <h1>Content</h1>
        <p class="muted">Write your own Gimmicks, moves and matches. They play exactly like the built-in ones.</p>
      </div>
      {undo && (
        <div>
          <CommandButton class="btn small" id="undo-content" offer={undo.id} done="Undone.">
            <Icon name="undo" />
            {undo.label}
          </CommandButton>
        </div>
      )}
      <Tabs group={tabs} tabs={[...labels, { id: "packs", label: "Packs" }, { id: "more", label: "More" }]} />
      {main.map((shelf) => (
        <TabPanel key={shelf.section} group={tabs} id={shelf.section}>
          <Shelf shelf={shelf} saved={saved} starts={<Starts section={shelf.section} />}>
            {shelf.section === "gimmicks" && house_gimmicks_hidden !== null && (
              <HouseGimmicks hidden={house_gimmicks_hidden} />
            )}
          </Shelf>
        </TabPanel>
      ))}
      <TabPanel group={tabs} id="packs" class="split">
        <Packs library={library} />
      </TabPanel>
      <TabPanel group={tabs} id="more" class="stack loose">
        <TextsForm
          offer={renaming}
          id="stat-names"
          class="card stack"
          layout="grid tight"
          label="Save the names"
          done="The stats are renamed."
        >
          <h2>{renaming.label}</h2>
          <p class="muted">Every sheet and card follows. {renaming.hint}</p>
        </TextsForm>
        {shelves.map(
          (shelf) => !main.includes(shelf) && <Shelf key={shelf.section} shelf={shelf} saved={saved} folded />,
        )}
      </TabPanel>
    </main>
  );
}

startPage(Content);
