/** What stands above a board: the title, the facts that no square shows, how far the work is, and the task. */

import { bar, fill, h, icon, plural, set, write } from "./dom";
import type { BoardScene } from "./scenes";

/** With `found`, it tells how many of the mines that is. */
export function wholeBoardFacts({ total, perLine }: BoardScene, found?: number): string {
  const mines = plural(total ?? 0, "mine");
  const facts = [
    total !== null && (found === undefined ? `${mines} in all` : `${found} of ${mines} found`),
    perLine !== null && `${plural(perLine, "mine")} in every row and column`,
  ];
  return facts.filter(Boolean).join(" · ");
}

export class Heading {
  private readonly title = h("strong.gp-title");
  private readonly facts = h("span.gp-facts");
  private readonly progress = h("span.gp-progress", { role: "status" });
  private readonly task = h("p.gp-task");
  /** The top row, where a widget may add its own buttons. */
  readonly row = bar(this.title, this.facts, this.progress);
  readonly element = h("div.gp-heading", {}, this.row, this.task);

  show(title: string, task: string, facts: string): void {
    write(this.title, title);
    write(this.task, task);
    write(this.facts, facts);
  }

  showProgress(text: string, finished: boolean): void {
    if (this.progress.textContent !== text) fill(this.progress, finished && icon("tick"), text);
    set(this.progress, { "data-finished": finished, hidden: !text });
  }
}
