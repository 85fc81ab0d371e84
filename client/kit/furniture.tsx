// The plain pieces of a page. templates/kit/ui.html has those that pages which are only read need too.
import type { ComponentChildren, DetailsHTMLAttributes } from "preact";
import { useState } from "preact/hooks";
import { classes, roomCode, roomUrl } from "./browser";
import { Icon } from "./Icon";
import { useShowIfLive } from "./live/screen";

type Link = readonly [screen: string, label: string, icon: string];

const SEASON: Link = ["season", "Season", "trophy"];
const RULES: Link = ["rules", "Rules", "book"];
const BOARD: Link = ["board", "Promos", "mic"];
const PLAYER_LINKS: Link[] = [["play", "Play", "ring"], BOARD, SEASON, RULES];
const CREATIVE_LINKS: Link[] = [
  ["creative", "Show", "ring"],
  ["desk", "Desk", "desk"],
  BOARD,
  SEASON,
  ["content", "Content", "box"],
  RULES,
  ["tv", "TV", "tv"],
];

export function Logo({ big }: { big?: boolean }) {
  return (
    <a class={classes("logo", big && "big")} href="/" aria-label="Kayfabe">
      <img src={document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href} alt="" width="32" height="32" />
      <span>
        Kay<b>fabe</b>
      </span>
    </a>
  );
}

interface TopBarProps {
  current: string;
  title: string;
  creative?: boolean;
  /** Whether the promo board is open, on a page that is not live. */
  board?: boolean;
  children?: ComponentChildren;
}

export function TopBar({ current, title, creative, board, children }: TopBarProps) {
  const boardOpen = useShowIfLive()?.board_open ?? board;
  const links = (creative ? CREATIVE_LINKS : PLAYER_LINKS).filter((link) => link !== BOARD || boardOpen);
  return (
    <header class={classes("topbar", creative && "full")}>
      <Logo />
      <span class="topbar-title clip">{title}</span>
      <nav class={classes("nav tabbar", !creative && "few")} aria-label={`Room ${roomCode}`}>
        {links.map(([screen, label, icon]) => (
          <a
            key={screen}
            href={roomUrl(screen)}
            aria-current={screen === current ? "page" : undefined}
            target={screen === "tv" ? "_blank" : undefined}
          >
            <Icon name={icon} />
            {label}
          </a>
        ))}
      </nav>
      {children}
    </header>
  );
}

export function Chip({ tone, icon, children }: { tone?: string; icon?: string; children: ComponentChildren }) {
  return (
    <span class={classes("chip", tone)}>
      {icon && <Icon name={icon} />}
      {children}
    </span>
  );
}

interface EmptyProps {
  title: string;
  text?: string;
  icon?: string;
  children?: ComponentChildren;
}

export function Empty({ title, text, icon = "ring", children }: EmptyProps) {
  return (
    <div class="empty">
      <Icon name={icon} />
      <p class="display">{title}</p>
      {text && <p>{text}</p>}
      {children}
    </div>
  );
}

type FoldProps = Omit<DetailsHTMLAttributes<HTMLDetailsElement>, "open"> & { summary: ComponentChildren };

/** A `<details>` whose contents are drawn, and so fetched, only once it has been opened. */
export function Fold({ summary, children, ...rest }: FoldProps) {
  const [wanted, setWanted] = useState(false);
  return (
    <details {...rest} onToggle={() => setWanted(true)}>
      <summary>{summary}</summary>
      {wanted && children}
    </details>
  );
}

/** In place of JSON that has not come. */
export function Loading({ problem }: { problem?: string }) {
  return <p class={problem ? "notice danger small" : "hint"}>{problem ?? "Loading…"}</p>;
}
