// One section of the library: the table's own entries, a page at a time, and the built-in ones.
import type { ComponentChildren } from "preact";
import type { Shelf as ShelfData, Tile as TileData } from "../../generated/content";
import { classes, roomUrl } from "../../kit/browser";
import { useSearch } from "../../kit/forms/searching";
import { Empty, Fold } from "../../kit/furniture";
import { Icon } from "../../kit/Icon";
import { CommandButton } from "./commands";

function Tile({ section, tile, saved }: { section: string; tile: TileData; saved: string | null }) {
  const { key, name, eyebrow, text, own, replaces, used, warning } = tile;
  const id = `${section}.${key}`;
  const named = <span class="sr-only"> {name}</span>;
  const link = (label: string, icon: string, look: string, copy?: string) => (
    <a class={`btn small ${look}`} href={roomUrl("content/edit", { section, key, copy })}>
      <Icon name={icon} />
      {label}
      {named}
    </a>
  );
  return (
    <li class={classes("card tile stack tight", own && "accent gold", id === saved && "urgent")} data-entry={id}>
      {eyebrow && <p class="eyebrow">{eyebrow}</p>}
      <h3>{name}</h3>
      <p class="muted small tile-text">{text}</p>
      {used && <p class="small">Used by {used}.</p>}
      <div class="row tight">
        {own && link("Edit", "edit", "")}
        {link("Copy", "copy", own ? "ghost" : "", "true")}
        {own ? (
          <CommandButton
            class="btn small ghost"
            offer="delete_content"
            args={{ section, key }}
            warning={warning}
            done={replaces ? "The built-in version is back." : "Deleted."}
          >
            <Icon name={replaces ? "undo" : "trash"} />
            {replaces ? "Restore" : "Delete"}
            {named}
          </CommandButton>
        ) : (
          link("Replace", "swap", "ghost")
        )}
      </div>
    </li>
  );
}

function Pager({ shelf, label }: { shelf: ShelfData; label: string }) {
  const { section, query, page, pages, showing } = shelf;
  if (pages < 2) return null;
  const link = (to: number, words: string) => (
    <a class="btn small" href={roomUrl("content", { section, q: query, page: String(to) })}>
      {words}
    </a>
  );
  return (
    <nav class="row" aria-label={label}>
      <p class="muted small grow">{showing}</p>
      {page > 1 && link(page - 1, "Previous")}
      {page < pages && link(page + 1, "Next")}
    </nav>
  );
}

interface ShelfProps {
  shelf: ShelfData;
  /** The entry that has just been saved, as `section.key`. */
  saved: string | null;
  /** It shares its tab, so its built-in entries are folded away. */
  folded?: boolean;
  /** More ways to add to it. */
  starts?: ComponentChildren;
  /** Above the built-in entries. */
  children?: ComponentChildren;
}

export function Shelf({ shelf, saved, folded, starts, children }: ShelfProps) {
  const { section, one, many, own, built_in, query, pages } = shelf;
  const { box, found } = useSearch(built_in, (each) => `${each.name} ${each.eyebrow} ${each.text}`, `Find a ${one}`);
  const tiles = (list: TileData[]) => (
    <ul class="grid plain">
      {list.map((tile) => (
        <Tile key={tile.key} section={section} tile={tile} saved={saved} />
      ))}
    </ul>
  );
  return (
    <section class="stack" aria-label={many}>
      <div class="row between">
        <h2 class="section-title grow">{folded ? many : "Yours"}</h2>
        <a class={classes("btn", !folded && "primary")} href={roomUrl("content/edit", { section })}>
          <Icon name="plus" />
          New {one}
        </a>
        {starts}
      </div>
      {(query || pages > 1) && (
        <form class="row nowrap" role="search" aria-label={`Your ${many}`}>
          <input type="hidden" name="section" value={section} />
          <input
            class="grow"
            type="search"
            name="q"
            defaultValue={query}
            aria-label={`Find among your ${many}`}
            placeholder="Find by name or pack"
          />
          <button type="submit" class="btn">
            Find
          </button>
        </form>
      )}
      <Pager shelf={shelf} label={`Pages of ${many}`} />
      {own.length > 0 && tiles(own)}
      <Pager shelf={shelf} label={`More pages of ${many}`} />
      {!own.length && query && <p class="muted">None of yours mentions “{query}”.</p>}
      {!own.length && !query && !folded && (
        <Empty title="None of your own yet" text="Start from blank, or copy a built-in one below." icon="edit" />
      )}
      {folded ? (
        <Fold summary="Built in">{tiles(built_in)}</Fold>
      ) : (
        <>
          <h2 class="section-title">Built in</h2>
          {children}
          {box}
          {tiles(found)}
        </>
      )}
    </section>
  );
}
