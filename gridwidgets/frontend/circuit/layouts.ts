/** A circuit's two layouts, shown one at a time on its board. */

import { Layout } from "../board/layouts";
import { bar, button, choice, h, set, write } from "../dom";
import type { BoardScene, CaseMoves, CaseScene, LayoutsScene, MisfitScene, Overlay } from "../scenes";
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
      if (Number(value) === this.other.index) [this.shown, this.other] = [this.other, this.shown];
      this.shell.refresh();
    },
  );
  private readonly copy = button("Copy the other layout", () => {
    for (const square of this.other.mines) this.shown.place(square, true);
  });
  shown: Layout;
  private other: Layout;

  constructor(private readonly shell: Shell<CaseScene, CaseMoves>) {
    [this.shown, this.other] = [new Layout(shell.link, 0), new Layout(shell.link, 1)];
    const tools = bar(this.which.element, this.copy);
    this.element = h("div.gp-player.gp-stack", {}, tools, h("p.gp-help", {}, HOW), this.verdict);
  }

  show({ misfits: [misfit] }: LayoutsScene): [BoardScene, Overlay] {
    this.which.show(this.shown.index ? "1" : "0");
    set(this.copy, { hidden: !this.other.mines.size || this.shown.mines.size > 0 });
    write(this.verdict, this.judgement(misfit));
    set(this.verdict, { "data-fits": !misfit });
    return this.shown.picture;
  }

  private judgement(misfit: MisfitScene | undefined): string {
    if (!misfit) return "Both layouts fit every number, and they differ at a port. So nothing can prove it.";
    if (misfit.layout === null) return misfit.message;
    if (misfit.layout === 1 && this.shown.index === 0)
      return "Layout 1 fits. Now build a different one as layout 2.";
    return `Layout ${misfit.layout + 1}: ${misfit.message}`;
  }
}
