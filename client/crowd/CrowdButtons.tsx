// Something to do for those who are not on screen.
import "./buttons.css";
import { apiUrl } from "../kit/browser";
import { ApiButton, DialogButton, Face } from "../kit/buttons";
import { Dialog } from "../kit/Dialog";
import { useShow } from "../kit/live/screen";
import { onScreen } from "../table/people";
import { CrowdNoise } from "./CrowdNoise";
import { CHANTS, type Shout, wordsOf } from "./noises";

const URL = apiUrl("reactions");

function Chants() {
  const show = useShow();
  const chants: Shout[] = [
    ...onScreen(show).map((who): Shout => ({ noise: "lets_go", who })),
    ...CHANTS.map((noise) => ({ noise, who: null })),
  ];
  return (
    <Dialog title="Start a chant">
      <div class="stack tight">
        {chants.map((chant) => (
          <ApiButton key={chant.who ?? chant.noise} class="btn action" url={URL} args={chant}>
            {wordsOf(show, chant)}
          </ApiButton>
        ))}
      </div>
    </Dialog>
  );
}

export function CrowdButtons({ me }: { me?: string | null }) {
  const show = useShow();
  if (!show.promotion.reactions || !show.episode.on_air || onScreen(show).includes(me ?? "")) return null;
  return (
    <section id="crowd" class="crowd-buttons" aria-label="Be the crowd">
      <CrowdNoise />
      <ApiButton class="btn face" url={URL} args={{ noise: "cheer" }}>
        <Face label="Cheer" icon="up" />
      </ApiButton>
      <ApiButton class="btn heel" url={URL} args={{ noise: "boo" }}>
        <Face label="Boo" icon="down" />
      </ApiButton>
      <DialogButton class="btn gold" dialog={<Chants />}>
        <Face label="Chant" icon="crowd" />
      </DialogButton>
    </section>
  );
}
