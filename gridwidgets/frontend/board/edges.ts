/** The coordinates along a board's edges, and the tallies of its lines. */

import { fill, h, set } from "../dom";
import type { BoardScene } from "../scenes";
import { columnName, type Size } from "./geometry";
import type { Decor } from "./overlay";

export class Edges {
  readonly columns = h("div.gp-columns");
  readonly rows = h("div.gp-rows");
  readonly rowTallies = h("div.gp-row-tallies");
  private labels = new Map<string, HTMLElement>();
  private tallies = new Map<string, HTMLElement>();

  constructor(private readonly tap: (line: string) => void) {}

  build({ width, height }: Size, withTallies: boolean): void {
    this.labels.clear();
    this.tallies.clear();
    const columns = Array.from({ length: width }, (_, x) => `column ${columnName(x)}`);
    const rows = Array.from({ length: height }, (_, y) => `row ${y + 1}`);
    const tally = (line: string): HTMLElement | false => withTallies && this.newTally(line);
    fill(this.columns, ...columns.map((line) => h("div", {}, this.newLabel(line), tally(line))));
    fill(this.rows, ...rows.map((line) => this.newLabel(line)));
    fill(this.rowTallies, ...rows.map(tally));
  }

  showTallies({ tallies, perLine }: BoardScene): void {
    if (!tallies || perLine === null) return;
    const counts = [...tallies.columns, ...tallies.rows];
    [...this.tallies].forEach(([line, element], place) => {
      const count = counts[place] ?? 0;
      if (element.dataset.count === String(count)) return;
      const state = count > perLine ? "over" : count === perLine ? "complete" : "short";
      const verdict = { over: ", too many", complete: ", complete", short: "" }[state];
      set(element, {
        "data-count": count,
        "data-state": state,
        "aria-label": `${line}: ${count} of ${perLine} mines${verdict}`,
      });
      // A cross after the dots stands for any number too many.
      const dots = Array.from({ length: perLine }, (_, dot) => h("i", { "data-on": dot < count }));
      fill(element, ...dots, state === "over" && h("b"));
    });
  }

  light(line: string, decor: Decor | undefined): void {
    const label = this.labels.get(line);
    if (label) set(label, { "data-lit": decor?.lit });
  }

  private newLabel(line: string): HTMLElement {
    // Each square speaks its own name, and a keyboard cites a line by typing it.
    const label = h("span.gp-coordinate", { "aria-hidden": true, "data-line": line }, line.split(" ")[1]);
    label.addEventListener("click", () => this.tap(line));
    this.labels.set(line, label);
    return label;
  }

  private newTally(line: string): HTMLElement {
    const tally = h("span.gp-tally", { role: "img", "data-tally": line });
    this.tallies.set(line, tally);
    return tally;
  }
}
