/** A board with its proof beside it. Other widgets can mount this and add to its parts. */

import { BoardView } from "../board/view";
import { button, h, set, write } from "../dom";
import type { SweeperMoves, SweeperScene } from "../scenes";
import type { Shell } from "../shell";
import { ProofPanel } from "./panel";
import { ProofHeading } from "./progress";

export class Sweeper {
  readonly heading = new ProofHeading();
  readonly panel: ProofPanel;
  private readonly point = h("p.gp-banner", { role: "status" });

  constructor(private readonly shell: Shell<unknown, SweeperMoves>) {
    const { link } = shell;
    const view = new BoardView(shell, {
      beside: 22,
      tap: (square) => this.panel.tap(square),
      press: (square) => this.panel.press(square),
      key: (key, square) => this.panel.key(key, square),
      line: (line) => this.panel.line(line),
    });
    this.panel = new ProofPanel(shell, view);
    const again = (): void =>
      link.send("start_again", { newest: link.pending.length ? null : this.panel.newestId });
    this.panel.toolbar.append(button("Start again", again));
    const side = h("div.gp-side", {}, this.point, this.panel.element);
    shell.body.append(this.heading.element, h("div.gp-table", {}, view.element, side));
  }

  show({ title, task, point, board, proof }: SweeperScene): void {
    this.heading.showProof(title, task, proof, board);
    write(this.point, point);
    this.panel.show(proof, board);
    set(this.shell.root, { "data-finished": proof.finished });
  }
}
