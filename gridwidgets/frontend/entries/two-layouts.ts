/** Two copies of a board, on which to build two layouts. */

import { Layout } from "../board/layouts";
import { BoardView } from "../board/view";
import { h, set, write } from "../dom";
import { Frame } from "../exercise/frame";
import type { TwoLayoutsMoves, TwoLayoutsScene } from "../scenes";
import { defineWidget } from "../shell";

export default defineWidget<TwoLayoutsScene, TwoLayoutsMoves>("Two layouts", (shell) => {
  const frame = new Frame(shell);
  const table = h("div.gp-table");
  const copies = [0, 1].map((index) => {
    const [layout, label] = [new Layout(shell.link, index), `Layout ${index + 1}`];
    const tap = (square: string): void => layout.place(square);
    const view = new BoardView(shell, { label, beside: 22, tap, press: tap });
    const remark = h("p.gp-remark", { role: "status" });
    table.append(h("div.gp-layout.gp-stack", {}, h("strong", {}, label), view.element, remark));
    return { layout, view, remark };
  });
  const help = h("p.gp-help", {}, "Tap a square to place a mine. The squares that you leave are safe.");
  shell.body.append(frame.heading.element, help, table, frame.footer);
  return (scene) => {
    frame.show(scene);
    for (const { layout, view, remark } of copies) {
      const [board, faults] = layout.picture;
      view.show(board);
      view.setOverlay("fit", faults);
      // Not the usual goal marker, which turns into a tick: nothing here is proved.
      view.setOverlay("goal", { regions: scene.goal.map((square) => ({ squares: [square] })) });
      write(remark, layout.misfit?.message ?? "This layout fits.");
      set(remark, { "data-fits": !layout.misfit });
    }
  };
});
