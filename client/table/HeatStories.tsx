// The questions that began each Heat, and who answered them.
import type { Public } from "../generated/table";
import { useShow } from "../kit/live/screen";
import { nameOf, onScreen } from "./people";

/** The Heat stories whose asker and answerer are both among `people`. */
export const storiesAmong = (show: Public, people: string[]) =>
  people.flatMap((asker) =>
    (show.heat_stories[asker] ?? [])
      .filter(({ answerer }) => people.includes(answerer))
      .map((each) => ({ asker, ...each })),
  );

export function HeatStory({ story, me }: { story: ReturnType<typeof storiesAmong>[number]; me?: string | null }) {
  const show = useShow();
  const name = (who: string) => (who === me ? "You" : nameOf(show, who));
  return (
    <p class="heat-story">
      <span class="muted">{name(story.asker)} asked</span> <q>{story.question}</q>{" "}
      <b class="toned gold">{name(story.answerer)} answered.</b>
    </p>
  );
}

/** Before a match's bell, and in a segment: what lies between those on screen. With `me`, only what concerns them. */
export function BeforeTheyMeet({ me }: { me?: string | null }) {
  const show = useShow();
  const { scene } = show.stage;
  const meeting = scene?.scene === "segment" || (scene?.scene === "match" && !scene.bell) ? onScreen(show) : [];
  const stories = storiesAmong(show, meeting).filter(
    ({ asker, answerer }) => me === undefined || asker === me || answerer === me,
  );
  if (!stories.length) return null;
  return (
    <section id="heat-stories" class="heat-stories" aria-label="The story so far" tabIndex={0}>
      {stories.map((story, at) => (
        <HeatStory key={at} story={story} me={me} />
      ))}
    </section>
  );
}
