/** A board beside a given proof: fill its gaps, put it in order, or find its flaw. */

import { lighting } from "../board/overlay";
import { BoardView } from "../board/view";
import { changeDetector, h, set, write } from "../dom";
import { Frame } from "../exercise/frame";
import { type RowActions, RowList } from "../exercise/rows";
import { lineOverlay } from "../proof/scene";
import type {
  FillTheGapsMoves,
  FindTheFlawMoves,
  GivenProofScene,
  PutInOrderMoves,
  RowScene,
} from "../scenes";
import { defineWidget } from "../shell";

type Moves = FillTheGapsMoves & PutInOrderMoves & FindTheFlawMoves;

export default defineWidget<GivenProofScene, Moves>("Exercise", (shell) => {
  const { link } = shell;
  let looked: RowScene | undefined;

  function light(): void {
    const { rows, supposed } = link.scene;
    const row =
      looked ?? rows.findLast((each) => each.state === "refused" && !(each.struck && link.scene.finished));
    view.setOverlay("line", row ? lineOverlay(row.line, row.ghosts) : { ghosts: supposed });
  }

  const send: typeof link.send = (name, ...args) => {
    looked = undefined;
    link.send(name, ...args);
  };

  const shared: Omit<RowActions, "offer"> = {
    look(row) {
      looked = row;
      light();
    },
    write: (gap, text) => send("fill", { gap, text }),
  };
  const proof = new RowList("Proof", {
    ...shared,
    offer({ line: { id, typed }, suspect, placed }) {
      if (suspect)
        return {
          label: "This one",
          name: `Line ${id} is the flaw`,
          press: () => send("accuse", { number: id }),
        };
      if (!placed || link.scene.finished) return undefined;
      return {
        label: "Take back",
        name: `Take back ${typed}`,
        press: () => send("take_back", { text: typed }),
      };
    },
  });
  const offerNext: RowActions["offer"] = ({ line: { typed } }) => ({
    label: "This next",
    name: `This next: ${typed}`,
    press: () => send("place", { text: typed }),
  });
  const pool = new RowList("Lines to place", { ...shared, offer: offerNext }, false);
  const poolLabel = h("p.gp-help", {}, "Which line comes next?");
  const rules = h("p.gp-help");
  const insert = (word: string): void => proof.insert(word);
  const view: BoardView = new BoardView(shell, { beside: 22, tap: insert, line: insert });
  const frame = new Frame(shell);
  const side = h("div.gp-side", {}, proof.element, poolLabel, pool.element, rules, frame.footer);
  shell.body.append(frame.heading.element, h("div.gp-table", {}, view.element, side));

  const areNew = changeDetector();
  return (scene) => {
    if (areNew(scene.rows)) looked = undefined;
    frame.show(scene);
    view.show(scene.board);
    view.setOverlay("goal", { lit: lighting(scene.goal, "goal") });
    proof.show(scene.rows);
    pool.show(scene.pool);
    set(poolLabel, { hidden: !scene.pool.length });
    const writing = !scene.finished && scene.rows.some((row) => row.gap !== undefined);
    write(rules, writing ? `Rules: ${scene.rules.join(", ")}. Tap a square to type its name.` : "");
    light();
  };
});
