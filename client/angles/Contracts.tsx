import { Chip } from "../kit/furniture";
import { useShow } from "../kit/live/screen";

/** A chip for each contract that a wrestler holds. */
export function ContractChips({ who }: { who: string }) {
  return (
    <>
      {useShow()
        .contracts.filter(({ holder }) => holder === who)
        .map(({ id, name }) => (
          <Chip key={id} tone="gold">
            {name}
          </Chip>
        ))}
    </>
  );
}
