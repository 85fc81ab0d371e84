// HTTP requests, whose failures all have a reason that is fit to show.
import { useEffect, useState } from "preact/hooks";
import { go } from "./browser";

export type Args = Record<string, unknown>;

/** Why the server changed nothing. After a clash, `present` has the values that someone else has saved. */
export class Refusal extends Error {
  constructor(
    reason: string,
    readonly present: Args = {},
  ) {
    super(reason);
  }
}

export const reasonOf = (problem: unknown) => (problem instanceof Error ? problem.message : String(problem));

export async function request(url: string, options: RequestInit = {}): Promise<Response> {
  const response = await fetch(url, options).catch(() => {
    throw new Refusal("Kayfabe can't be reached. Check your Wi-Fi, then try again.");
  });
  if (response.ok) return response;
  const answer = await response.json().catch(() => null);
  throw new Refusal(answer?.reason ?? `The server answered with error ${response.status}. Try again.`, answer?.present);
}

export const getJson = async <T>(url: string): Promise<T> => (await request(url)).json();

/** Sends JSON or a file to the API. If the answer says where to `go`, the page goes there. */
export async function callApi<T = unknown>(url: string, body: Args | FormData = {}, method = "POST"): Promise<T> {
  const content =
    body instanceof FormData
      ? { body }
      : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const answer = await (await request(url, { method, ...content })).json().catch(() => ({}));
  if (answer?.go) go(answer.go);
  return answer;
}

/** The JSON at an address, or why it could not be had. Both are missing while it loads. */
export function useJson<T>(url: string): { data?: T; problem?: string } {
  const [answer, setAnswer] = useState<{ data?: T; problem?: string }>({});
  useEffect(() => {
    let wanted = true;
    getJson<T>(url).then(
      (data) => wanted && setAnswer({ data }),
      (problem) => wanted && setAnswer({ problem: reasonOf(problem) }),
    );
    return () => {
      wanted = false;
    };
  }, [url]);
  return answer;
}
