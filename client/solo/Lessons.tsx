// Teaches one idea at a time, as it comes up. This browser remembers which it has shown.
import "./lessons.css";
import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Cue, Lesson } from "../generated/solo";
import { Announce } from "../kit/announcements";
import { recall, remember } from "../kit/browser";
import { Icon } from "../kit/Icon";
import { useShow } from "../kit/live/screen";
import { toast } from "../kit/toasts";

/** One that went sooner than this was not read, and may come again. */
const GLANCE_MS = 2000;
/** While it still applies, it is not replaced sooner than this. */
const READING_MS = 7000;

const teaching = signal(recall("lessons") !== "off");
const taught = signal((recall("taught") ?? "").split(" ").filter(Boolean));

function setTeaching(on: boolean): void {
  teaching.value = on;
  remember("lessons", on ? "on" : "off");
}

function setTaught(ids: string[]): void {
  taught.value = ids;
  remember("taught", ids.join(" "));
}

/** A lesson stays until the game moves on, so that the next never comes while nothing has happened. */
function useLesson({ lessons, situation }: Cue): Lesson | undefined {
  const { waiting, stage } = useShow();
  const moment = `${situation} ${waiting.prompt} ${stage.roll?.id}`;
  const held = useRef<{ id: string; moment: string; since: number } | undefined>(undefined);
  const last = held.current;
  const stays = last && (last.moment === moment || Date.now() - last.since < READING_MS);
  const kept = stays ? lessons.find(({ id }) => id === last.id) : undefined;
  const lesson = teaching.value ? (kept ?? lessons.find(({ id }) => !taught.value.includes(id))) : undefined;
  const id = lesson?.id;
  held.current = id ? { id, moment, since: last?.id === id ? last.since : Date.now() } : undefined;

  useEffect(() => {
    if (!id) return;
    const timer = setInterval(() => {
      const inSight = !document.hidden && document.getElementById("lesson")?.offsetParent;
      if (inSight && !taught.value.includes(id)) setTaught([...taught.value, id]);
    }, GLANCE_MS);
    return () => clearInterval(timer);
  }, [id]);
  return lesson;
}

function switchOff(): void {
  setTeaching(false);
  toast("Tips are off. The switch is under Sheet.");
}

export function Lessons({ cue }: { cue: Cue }) {
  const lesson = useLesson(cue);
  if (!lesson) return null;
  return (
    <aside id="lesson" key={lesson.id} class="lesson" aria-label="Tip" data-lesson={lesson.id}>
      <Announce id={`lesson ${lesson.id}`} text={`Tip. ${lesson.title}. ${lesson.text}`} />
      <p>
        <b>{lesson.title}</b> {lesson.text}
      </p>
      <button type="button" class="btn ghost" onClick={switchOff}>
        Tips off
      </button>
    </aside>
  );
}

export function LessonSwitch() {
  const on = teaching.value;
  return (
    <section id="lesson-switch" class="card lesson-switch" aria-label="Tips">
      <p class="grow">Tips explain each idea once, as it comes up.</p>
      <button type="button" class="btn small" onClick={() => setTeaching(!on)}>
        <Icon name={on ? "close" : "check"} />
        {on ? "Turn tips off" : "Turn tips on"}
      </button>
      {on && (
        <button type="button" class="btn small" disabled={!taught.value.length} onClick={() => setTaught([])}>
          <Icon name="undo" />
          Start again
        </button>
      )}
    </section>
  );
}
