// Trying a draft: one move at a scratch table, or a Gimmick in a short simulated run.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Simulated, Trial, Tried } from "../generated/content";
import { attempt } from "../kit/attempt";
import { apiUrl } from "../kit/browser";
import { Face } from "../kit/buttons";
import { Complaint } from "../kit/Dialog";
import { Icon } from "../kit/Icon";
import { callApi } from "../kit/requests";
import { signed } from "../kit/words";
import { NamedRoll } from "../table/Dice";
import { useBench } from "./form/workbench";

const range = (low: number, high: number) => Array.from({ length: high - low + 1 }, (_, step) => low + step);

function Lines({ lines }: { lines: string[] }) {
  return (
    <ul class="trial-lines">
      {lines.map((line, at) => (
        <li key={at}>{line}</li>
      ))}
    </ul>
  );
}

export function TestRoll() {
  const bench = useBench();
  const tests = bench.preview.value?.tests ?? {};
  const [chosen, choose] = useState("");
  const [bonus, setBonus] = useState(1);
  const [total, setTotal] = useState(0);
  const [last, setLast] = useState<{ trial: Trial; tried: Tried } | null>(null);
  const [reason, complain] = useState("");
  const roller = useRef<HTMLButtonElement>(null);
  const result = useRef<HTMLDivElement>(null);
  const opened = bench.opened?.[1] ?? "";
  useLayoutEffect(() => choose(opened), [opened]);
  useLayoutEffect(() => {
    if (!last) return;
    result.current?.scrollIntoView({ block: "nearest" });
    const next = result.current?.querySelector<HTMLElement>("button:enabled") ?? roller.current;
    if (last.trial.picks.length) next?.focus({ preventScroll: true });
  }, [last]);

  const keys = Object.keys(tests);
  const move = keys.includes(chosen) ? chosen : keys[0];
  if (!move) return null;

  function test(trial: Trial) {
    async function work() {
      const tried = await callApi<Tried>(apiUrl("content/test-roll"), { ...trial });
      setLast({ trial: { ...trial, dice: tried.dice }, tried });
    }
    if (roller.current) attempt(roller.current, work, {}, { complain });
  }

  const dice = total ? [Math.ceil(total / 2), Math.floor(total / 2)] : [];
  const tried = reason ? undefined : last?.tried;
  return (
    <section class="card stack" id="trial" aria-label="Test roll">
      <h2>Test roll</h2>
      {keys.length > 1 && (
        <label class="field">
          <span class="label">Move</span>
          <select id="trial-move" value={move} onInput={(event) => choose(event.currentTarget.value)}>
            {keys.map((key) => (
              <option key={key} value={key}>
                {tests[key]}
              </option>
            ))}
          </select>
        </label>
      )}
      <div class="row nowrap trial-inputs">
        <label class="field grow">
          <span class="label">Stat</span>
          <select id="trial-bonus" value={bonus} onInput={(event) => setBonus(Number(event.currentTarget.value))}>
            {range(-2, 3).map((n) => (
              <option key={n} value={n}>
                {signed(n)}
              </option>
            ))}
          </select>
        </label>
        <label class="field grow">
          <span class="label">Dice</span>
          <select id="trial-dice" value={total} onInput={(event) => setTotal(Number(event.currentTarget.value))}>
            {[0, ...range(2, 12)].map((n) => (
              <option key={n} value={n}>
                {n || "Random"}
              </option>
            ))}
          </select>
        </label>
        <button
          ref={roller}
          type="button"
          class="btn"
          id="trial-roll"
          onClick={() => test({ draft: bench.sent.value, move, bonus, dice, picks: [] })}
        >
          <Icon name="dice" />
          Roll
        </button>
      </div>
      <Complaint reason={reason} />
      <div ref={result} class="stack" id="trial-result" aria-live="polite">
        {last && tried && (
          <>
            <p class="hint">{tried.setting}</p>
            {tried.shown && <NamedRoll key={tried.dice.join()} roll={tried.shown} name="The Tester" />}
            <Lines
              lines={[...tried.lines.map(({ text }) => text), ...tried.todos.map((todo) => `For Creative: ${todo}`)]}
            />
            {tried.choices.length > 0 && (
              <div class="stack tight" role="group" aria-label={`${tried.chooser} picks`}>
                <p class="eyebrow gold">{tried.chooser} picks</p>
                {tried.choices.map(({ id, item, action, label, why_not }) => (
                  <button
                    key={id}
                    type="button"
                    class="btn action"
                    disabled={why_not != null}
                    onClick={() => test({ ...last.trial, picks: [...last.trial.picks, item || action] })}
                  >
                    <Face label={label} note={why_not} />
                  </button>
                ))}
              </div>
            )}
          </>
        )}
      </div>
    </section>
  );
}

function Figures({ simulated: { run, figures } }: { simulated: Simulated }) {
  return (
    <>
      <p class={`notice ${run.stuck ? "danger" : run.flags.length ? "gold" : "good"}`}>
        <b>{run.verdict}</b>
      </p>
      <Lines lines={[...run.flags.map(({ text }) => text), ...run.problems]} />
      {figures.length > 0 && (
        <>
          <div class="table-wrap" role="region" aria-label="Simulated figures" tabIndex={0}>
            <table>
              <thead>
                <tr>
                  <th scope="col">Each Episode</th>
                  <th scope="col" class="num">
                    This
                  </th>
                  <th scope="col" class="num">
                    Others
                  </th>
                </tr>
              </thead>
              <tbody>
                {figures.map(([label, own, others]) => (
                  <tr key={label}>
                    <th scope="row">{label}</th>
                    <td class="num">{own.toFixed(2)}</td>
                    <td class="num">{others.toFixed(2)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
          <p class="hint">
            Means over {run.episodes} Episodes, beside the median of the other Gimmicks. A run this short finds only
            large differences.
          </p>
        </>
      )}
    </>
  );
}

export function Simulation() {
  const bench = useBench();
  const [simulated, setSimulated] = useState<Simulated | "running" | null>(null);
  const [reason, complain] = useState("");

  async function simulate() {
    setSimulated("running");
    setSimulated(await callApi<Simulated>(apiUrl("content/simulate"), { ...bench.sent.value }));
  }

  return (
    <section class="card stack" aria-label="Simulated run">
      <h2>Is it balanced?</h2>
      <p class="muted small">Bots play a few Episodes with it, beside the other Gimmicks.</p>
      <button
        type="button"
        class="btn"
        id="simulate"
        onClick={(event) => attempt(event.currentTarget, simulate, {}, { complain })}
      >
        <Icon name="bot" />
        Run a short simulation
      </button>
      <Complaint reason={reason} />
      <div class="stack" id="simulation" aria-live="polite">
        {simulated === "running" && !reason && <p class="muted">The bots are wrestling…</p>}
        {simulated && simulated !== "running" && <Figures simulated={simulated} />}
      </div>
    </section>
  );
}
