// Tabs that switch without the server, and are remembered through a reload.
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { callers, Pane } from "./attention";
import { classes, recall, remember } from "./browser";
import { Icon } from "./Icon";

export interface Tab {
  id: string;
  label: string;
  icon?: string;
  count?: number;
}

/** Declare one beside a screen, and give it to `Tabs`, each `TabPanel` and whatever switches tab. */
export class TabGroup {
  private readonly key: string;
  private readonly chosen;

  constructor(
    readonly name: string,
    readonly ids: readonly string[],
  ) {
    this.key = `tab:${location.pathname}:${name}`;
    this.chosen = signal(recall(this.key, "sessionStorage"));
  }

  get current(): string | undefined {
    return this.ids.find((id) => id === this.chosen.value) ?? this.ids[0];
  }

  /** With `place`, an element's id, it also scrolls there. */
  show(id: string, place?: string): void {
    this.chosen.value = id;
    remember(this.key, id, "sessionStorage");
    if (place) requestAnimationFrame(() => document.getElementById(place)?.scrollIntoView());
  }

  tabId = (id: string) => `tab-${this.name}-${id}`;
  paneId = (id: string) => `pane-${this.name}-${id}`;
}

interface TabsProps {
  group: TabGroup;
  tabs: Tab[];
  label?: string;
  /** At the foot of a phone. */
  bar?: boolean;
  /** A laptop shows every panel, and no tabs. */
  onPhone?: boolean;
}

export function Tabs({ group, tabs, label = "Sections", bar, onPhone }: TabsProps) {
  function choose(id: string, tab: HTMLElement) {
    group.show(id);
    if (tab.parentElement && getComputedStyle(tab.parentElement).position === "fixed") window.scrollTo(0, 0);
  }

  function step(event: KeyboardEvent, at: number) {
    const steps: Record<string, number> = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 };
    const to = steps[event.key];
    const next = to === undefined ? undefined : tabs[(to + tabs.length) % tabs.length];
    const tab = next && document.getElementById(group.tabId(next.id));
    if (!tab) return;
    event.preventDefault();
    tab.focus();
    tab.click();
  }

  return (
    <div
      class={classes("tabs", bar && "tabbar", onPhone && "on-phone")}
      id={`tabs-${group.name}`}
      role="tablist"
      aria-label={label}
    >
      {tabs.map(({ id, label, icon, count }, at) => {
        const current = id === group.current;
        const calling = !current && callers.value.some(({ pane }) => pane === group.paneId(id));
        return (
          <button
            key={id}
            type="button"
            role="tab"
            id={group.tabId(id)}
            aria-controls={group.paneId(id)}
            aria-selected={current}
            tabIndex={current ? 0 : -1}
            data-tab={id}
            data-count={count}
            data-calling={calling || undefined}
            onClick={(event) => choose(id, event.currentTarget)}
            onKeyDown={(event) => step(event, at)}
          >
            {icon && <Icon name={icon} />}
            {label}
          </button>
        );
      })}
    </div>
  );
}

interface TabPanelProps {
  group: TabGroup;
  id: string;
  onPhone?: boolean;
  class?: string;
  children: ComponentChildren;
}

export function TabPanel({ group, id, onPhone, class: look = "stack", children }: TabPanelProps) {
  return (
    <div
      class={classes("tab-panel", look, onPhone && "on-phone")}
      id={group.paneId(id)}
      role="tabpanel"
      aria-labelledby={group.tabId(id)}
      data-inactive={id !== group.current || undefined}
    >
      <Pane.Provider value={group.paneId(id)}>{children}</Pane.Provider>
    </div>
  );
}
