import { apiUrl } from "../../kit/browser";
import { Face, TaskButton } from "../../kit/buttons";
import { currentValue, fieldOf, useForm } from "../../kit/forms/state";
import { callApi } from "../../kit/requests";

const LADDER = "ladder";

/** Adds the ladder match to the table's content and ticks it. After that it is one of the stipulations. */
export function LadderButton({ refetch }: { refetch(): Promise<void> }) {
  const { offer, edits, set } = useForm();
  const field = fieldOf(offer, "stipulations");
  if (!field || field.choices?.some(({ id }) => id === LADDER)) return null;
  const chosen = currentValue(field, edits) as string[];
  async function add() {
    await callApi(apiUrl("ladder-match"));
    await refetch();
    set("stipulations", [...chosen, LADDER]);
  }
  return (
    <TaskButton class="btn action" data-ladder task={add} stay>
      <Face label="Ladder Match" note="Climb three rungs, then reach for the prize. It has no booking." icon="plus" />
    </TaskButton>
  );
}
