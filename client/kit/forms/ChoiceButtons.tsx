import type { Choice, Field } from "../../generated/engine";
import { useShow } from "../live/screen";
import { Odds } from "../Odds";
import { signed } from "../words";
import { SubmitButton } from "./OfferForm";

interface ChoiceButtonsProps {
  field: Field;
  /** Draws them side by side, each with its chances if the table shows those. */
  odds?: boolean;
  /** In place of the choices' own, by id. */
  bonuses?: Record<string, number>;
  /** What each stands for in the story, by id. */
  meanings?: Record<string, string>;
  /** Ids to mark as the usual ones. */
  usual?: string[];
  disabled?: boolean;
}

/** Inside an `OfferForm`: a submit button for each of a field's choices. */
export function ChoiceButtons({ field, odds, bonuses = {}, meanings = {}, usual = [], disabled }: ChoiceButtonsProps) {
  const { shows_odds } = useShow().promotion;
  const argsOf = ({ id }: Choice) => ({
    [field.name]: field.kind === "number" ? Number(id) : field.kind === "choices" ? [id] : id,
  });
  return (
    <div class={odds ? "btn-row" : "stack tight"} role="group" aria-label={field.label}>
      {/* A disabled first button stops Enter in a text box from sending the form with nothing chosen. */}
      <button type="submit" disabled hidden />
      {field.choices?.map((choice) => {
        const { id, label, hint, why_not } = choice;
        const bonus = bonuses[id] ?? choice.bonus;
        const shared = { label, args: argsOf(choice), disabled: disabled || why_not != null };
        if (!odds || bonus == null || why_not != null) {
          return <SubmitButton key={id} {...shared} class="action" note={why_not || hint} bonus={bonus} />;
        }
        return (
          <SubmitButton key={id} {...shared} class="roll-on" data-usual={usual.includes(id) || undefined}>
            <span>{label}</span> <span class="bonus">{signed(bonus)}</span>
            {meanings[id] && <span class="meaning">{meanings[id]}</span>}
            {hint && <span class="btn-note">{hint}</span>}
            {shows_odds && <Odds bonus={bonus} brief />}
          </SubmitButton>
        );
      })}
    </div>
  );
}
