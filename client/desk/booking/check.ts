import { useEffect, useState } from "preact/hooks";
import type { Verdict } from "../../generated/desk";
import { apiUrl } from "../../kit/browser";
import { useForm } from "../../kit/forms/state";
import { callApi } from "../../kit/requests";

const PAUSE_MS = 120;

/** What the server makes of the form as it stands. Use it above the form's fields, which it reads once they are drawn. */
export function useVerdict(falls: number): Verdict {
  const { offer, drawn } = useForm();
  const [verdict, setVerdict] = useState<Verdict>({ problem: null, warnings: [], falls });
  const [question, setQuestion] = useState("");
  useEffect(() => setQuestion(JSON.stringify(Object.fromEntries([...drawn].map(([name, read]) => [name, read()])))));

  useEffect(() => {
    if (!question) return;
    let wanted = true;
    async function ask() {
      const proposal = { offer: offer.id, args: JSON.parse(question) };
      // If the server cannot be asked, saving will say why.
      const answer = await callApi<Verdict>(apiUrl("booking-check"), proposal).catch(() => null);
      if (!answer || !wanted) return;
      // Another number of falls changes the form, which is then asked about again.
      setVerdict((now) => (answer.falls === now.falls ? answer : { ...answer, problem: now.problem }));
      pending = setTimeout(() => setVerdict(answer), PAUSE_MS);
    }
    let pending = setTimeout(ask, PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(pending);
    };
  }, [offer.id, question]);
  return verdict;
}
