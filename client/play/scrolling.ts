// Brings a player's own turn into view, wherever they were looking.
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Play } from "../generated/play";
import { all } from "../kit/browser";
import { useShow } from "../kit/live/screen";
import { playTabs } from "./tabs";

export function showTheRing(): void {
  playTabs.show("ring");
  window.scrollTo(0, 0);
}

function scrollToPrompt(): void {
  const prompt = document.querySelector<HTMLElement>("[data-prompt][data-own]");
  if (!prompt?.offsetParent) return;
  window.scrollTo(0, 0);
  // What each result would do is listed last, and must not push the roll off the top.
  (prompt.querySelector(".move-card")?.previousElementSibling ?? prompt).scrollIntoView({ block: "nearest" });
}

function interrupt(): void {
  for (const dialog of all<HTMLDialogElement>("dialog[open]"))
    if (!dialog.querySelector("[data-typed]")) dialog.close();
  playTabs.show("ring");
}

export function useScrollToTurn({ prompt, turn }: Play, signing: boolean): void {
  const { waiting } = useShow();
  const asked = prompt?.own && waiting.pressing ? `${waiting.kind} ${waiting.prompt}` : "";
  const alarm = Boolean(prompt?.alarm);

  useLayoutEffect(() => {
    if (!asked) return;
    if (alarm) interrupt();
    scrollToPrompt();
  }, [asked, alarm]);
  // Again, once a change of tab has been drawn.
  useEffect(() => void (asked && alarm && scrollToPrompt()), [asked, alarm]);

  useLayoutEffect(() => {
    const looking =
      document.getElementById("stage")?.offsetParent && !document.activeElement?.matches("input, textarea");
    if (turn?.key && looking && !document.querySelector("[data-prompt][data-own]")) window.scrollTo(0, 0);
  }, [turn?.key]);

  // Joining the roster, or being fired, replaces the whole screen.
  useLayoutEffect(() => window.scrollTo(0, 0), [signing]);
}
