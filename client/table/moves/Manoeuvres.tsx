// Naming the spot, with a list to borrow from.
import { useState } from "preact/hooks";
import type { Field } from "../../generated/engine";
import type { Basics } from "../../generated/table";
import { Face, FetchButton, TaskButton } from "../../kit/buttons";
import { Dialog } from "../../kit/Dialog";
import { TextBox } from "../../kit/forms/fields";
import { useForm } from "../../kit/forms/state";
import { useShow } from "../../kit/live/screen";
import { useBookUrl } from "../book";

interface Borrowed {
  name: string;
  stats: string[];
}

function List({ basics, gimmick, onPick }: { basics: Basics; gimmick: string; onPick(chosen: Borrowed): void }) {
  const { labels } = useShow();
  const suits = ({ gimmicks }: Basics["manoeuvres"][number]) => Boolean(gimmicks?.includes(gimmick));
  const families = [...basics.manoeuvres].sort((one, other) => Number(suits(other)) - Number(suits(one)));
  return (
    <Dialog title="Manoeuvres">
      <p class="muted small">
        Borrow one to describe. It changes no number, and lights up the stats that usually go with it.
      </p>
      {families.map((family, at) => (
        <details key={family.name} open={at === 0}>
          <summary>
            <span class="grow">{family.name}</span>{" "}
            <span class="chip gold">{family.stats.map((stat) => labels[stat]).join(" or ")}</span>
          </summary>
          <div class="stack tight">
            <p class="hint">
              {family.text}
              {suits(family) && " It suits your Gimmick."}
            </p>
            {family.manoeuvres.map(({ name, text }) => (
              <TaskButton key={name} class="btn action" task={() => onPick({ name, stats: family.stats })}>
                <Face label={name} note={text} />
              </TaskButton>
            ))}
          </div>
        </details>
      ))}
    </Dialog>
  );
}

/** Inside a move's form: the box for its manoeuvre, if it has one, and the stats that usually go with what is in it. */
export function useManoeuvre(field: Field | undefined, gimmick: string) {
  const { edits, set } = useForm();
  const [borrowed, setBorrowed] = useState<Borrowed>();
  const url = useBookUrl("basics");

  function borrow(chosen: Borrowed) {
    setBorrowed(chosen);
    set("manoeuvre", chosen.name);
  }

  const box = field && (
    <div class="row nowrap tight" data-field="manoeuvre">
      <TextBox field={field} label="Manoeuvre" placeholder="Name the spot" />
      <FetchButton
        class="btn small ideas"
        url={url}
        show={(basics: Basics) => <List basics={basics} gimmick={gimmick} onPick={borrow} />}
      >
        Manoeuvres
      </FetchButton>
    </div>
  );
  return { box, usual: borrowed && borrowed.name === edits.manoeuvre?.value ? borrowed.stats : [] };
}
