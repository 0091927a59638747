/** A circuit's two layouts, shown one at a time on its board. */

import { Layout } from "../board/layouts";
import { bar, button, changeDetector, choice, h, set, write } from "../dom";
import type { BoardScene, CaseMoves, CaseScene, LayoutsScene, Overlay } from "../scenes";
import type { Shell } from "../shell";

const HOW = "Tap hidden squares to place mines, until every number is right. The rest count as safe.";

export class LayoutBuilder {
  readonly element: HTMLElement;
  private readonly verdict = h("p.gp-outcome.gp-remark", { role: "status" });
  private readonly which = choice(
    "The layout on the board",
    [
      ["0", "Layout 1"],
      ["1", "Layout 2"],
    ],
    (value) => {
      this.turnTo(Number(value));
      this.shell.refresh();
    },
  );
  private readonly copy = button("Copy the other layout", () => {
    for (const square of this.other.mines) this.shown.place(square, true);
  });
  private readonly isNewRound = changeDetector();
  shown: Layout;
  private other: Layout;

  constructor(private readonly shell: Shell<CaseScene, CaseMoves>) {
    [this.shown, this.other] = [new Layout(shell.link, 0), new Layout(shell.link, 1)];
    const tools = bar(this.which.element, this.copy);
    this.element = h("div.gp-player.gp-stack", {}, tools, h("p.gp-help", {}, HOW), this.verdict);
  }

  show({ misfits }: LayoutsScene): [BoardScene, Overlay] {
    if (this.isNewRound(this.shell.link.scene.link.round)) this.turnTo(0);
    this.which.show(this.shown.index ? "1" : "0");
    set(this.copy, { hidden: !this.other.mines.size || this.shown.mines.size > 0 });
    write(this.verdict, this.judgement());
    set(this.verdict, { "data-fits": !misfits.length });
    return this.shown.picture;
  }

  private turnTo(index: number): void {
    if (index === this.other.index) [this.shown, this.other] = [this.other, this.shown];
  }

  /** It is about the layout on the board, until that one fits. */
  private judgement(): string {
    const { shown, other } = this;
    const { misfit } = shown;
    if (misfit)
      return misfit.layout === null ? misfit.message : `Layout ${shown.index + 1}: ${misfit.message}`;
    if (other.misfit)
      return `Layout ${shown.index + 1} fits. Now build a different one as layout ${other.index + 1}.`;
    return "Both layouts fit every number, and they differ at a port. So nothing can prove it.";
  }
}
