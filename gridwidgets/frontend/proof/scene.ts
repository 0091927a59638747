/** A proof's lines, and what they light on the board. */

import { lighting } from "../board/overlay";
import { type Link, pendingMoves } from "../link";
import type { EarlierLines, LineScene, Overlay, ProofMoves, ProofScene } from "../scenes";

type Values = Record<string, boolean>;

/** Joins the lines that were sent earlier to those in the scene, and applies the moves still on their way. */
export class LineFeed {
  private earlier: EarlierLines = { version: 0, lines: [] };

  constructor(private readonly link: Link<unknown, ProofMoves>) {}

  lines(proof: ProofScene): LineScene[] {
    if (this.earlier.version !== proof.version)
      this.earlier = JSON.parse(this.link.model.get("_earlier_lines"));
    let lines = [...this.earlier.lines.slice(0, proof.kept), ...proof.later];
    for (const { name, args, number } of pendingMoves(this.link)) {
      if (name === "delete") lines = lines.filter((line) => !args.ids.includes(line.id));
      if (name === "edit")
        lines = lines.map((line) =>
          line.id === args.id ? { id: args.id, typed: args.text, pending: true } : line,
        );
      // A line that is answered at once would only flicker as pending.
      if (name === "add" && this.link.isSlow) {
        const place = lines.findIndex((line) => line.id === args.before);
        lines.splice(place < 0 ? lines.length : place, 0, { id: -number, typed: args.text, pending: true });
      }
    }
    return lines;
  }
}

/** Whether what a line settles outlives it, or holds only inside a supposition. */
export function isProved(line: LineScene): boolean {
  return !line.depth && !line.supposes;
}

/** What is being supposed, and what follows from that, just after the line at `place`. */
export function supposedAt(lines: LineScene[], place: number): Values {
  const start = lines.findLastIndex((line, at) => at <= place && isProved(line)) + 1;
  const cases: Values[] = [];
  for (const line of lines.slice(start, place + 1)) {
    cases.length = line.depth ?? 0;
    if (line.supposes) cases.push({});
    Object.assign(cases.at(-1) ?? {}, line.settled);
  }
  return Object.assign({}, ...cases);
}

/** A line's premises, the squares that they speak of, its conclusion, and any counterexample. */
export function lineOverlay(line: LineScene, supposed: Values = {}): Overlay {
  const cited = line.cited ?? {};
  return {
    lit: {
      ...lighting(Object.values(cited).flat(), "scope"),
      ...lighting([...Object.keys(line.settled ?? {}), ...(line.claimed ?? [])], "claim"),
      ...lighting(line.problem?.squares ?? [], "fault"),
      ...lighting(Object.keys(cited), "premise"),
    },
    ghosts: { ...supposed, ...line.problem?.counterexample },
  };
}
