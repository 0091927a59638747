/** A board with the odds of a mine on each square. */

import { BoardView } from "../board/view";
import { bar, button, enable, h, write } from "../dom";
import { wholeBoardFacts } from "../heading";
import type { OddsMoves, OddsScene } from "../scenes";
import { defineWidget } from "../shell";
import "../styles/exercise.css";

const HELP =
  "Each square shows its share of the layouts that have a mine there. Tap one to suppose a mine, and again to suppose it safe.";

export default defineWidget<OddsScene, OddsMoves>("Odds", (shell) => {
  const { link } = shell;
  const view = new BoardView(shell, { beside: 16, tap: (square) => link.send("tap", { square }) });
  const summary = h("strong.gp-title", { role: "status" });
  const facts = h("p.gp-facts");
  const again = button("Start again", () => link.send("start_again"));
  const buttons = bar(
    button("Next layout", () => link.send("next_layout")),
    again,
  );
  const side = h("div.gp-side.gp-narrow", {}, summary, facts, h("p.gp-help", {}, HELP), buttons);
  shell.body.append(h("div.gp-table.gp-odds", {}, view.element, side));
  return (scene) => {
    const odds = Object.entries(scene.odds);
    view.show(scene.board);
    view.setOverlay("odds", {
      ghosts: scene.supposed,
      labels: Object.fromEntries(odds.map(([square, { label }]) => [square, label])),
      tints: Object.fromEntries(odds.map(([square, { share }]) => [square, tint(share)])),
    });
    write(summary, scene.summary);
    write(facts, wholeBoardFacts(scene.board));
    enable(again, scene.begun);
  };
});

/** Green for certainly safe, and otherwise from pale yellow to red. */
function tint(share: number): string {
  return share ? `hsl(${52 * (1 - share) ** 2} 85% ${84 - 44 * Math.sqrt(share)}%)` : "hsl(140 45% 58%)";
}
