// The pasted text, with its doubts marked and the open entry's part picked out.
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Query, Stretch } from "../../generated/content";
import { classes } from "../../kit/browser";

interface SourceProps {
  text: string;
  doubts: Query[];
  current?: Stretch;
}

export function Source({ text, doubts, current }: SourceProps) {
  const element = useRef<HTMLParagraphElement>(null);
  // The server counts code points, and a string counts some of those twice.
  const points = useMemo(() => [...text], [text]);
  const spans = [...doubts.map(({ span }) => span), ...(current ? [current] : [])];
  const cuts = [...new Set([0, points.length, ...spans.flat()])].sort((one, other) => one - other);

  useLayoutEffect(() => {
    const [first, pane] = [element.current?.querySelector<HTMLElement>(".current"), element.current?.parentElement];
    if (first && pane) pane.scrollTop = first.offsetTop - pane.clientHeight / 8;
  }, [current]);

  return (
    <p ref={element} class={classes("source", current && "narrowed")} id="source">
      {cuts.slice(0, -1).map((start, at) => {
        const covers = ([from, to]: Stretch) => from <= start && start < to;
        const doubt = doubts.find(({ span }) => covers(span));
        const Piece = doubt ? "mark" : "span";
        return (
          <Piece
            key={start}
            class={classes(doubt?.kind, current && covers(current) && "current")}
            title={doubt?.message}
          >
            {points.slice(start, cuts[at + 1]).join("")}
          </Piece>
        );
      })}
    </p>
  );
}
