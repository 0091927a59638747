import { checkbox, set } from "../dom";
import { Dealer } from "../proof/dealer";
import { Sweeper } from "../proof/sweeper";
import type { ProofSweeperMoves, ProofSweeperScene } from "../scenes";
import { defineWidget } from "../shell";

export default defineWidget<ProofSweeperScene, ProofSweeperMoves>("Proof Sweeper", (shell) => {
  const { link } = shell;
  const sweeper = new Sweeper(shell);
  const dealer = new Dealer(shell, link.scene.dealer);
  const zeros = checkbox("Write the lines for zeros", (on) => link.sendAlways("write_zeros", { on }));
  sweeper.heading.row.append(dealer.opener);
  sweeper.heading.element.after(dealer.drawer);
  sweeper.panel.toolbar.append(zeros.element);
  return (scene) => {
    const { board, proof } = scene;
    const deals = scene.dealer.length > 0;
    sweeper.show(scene);
    dealer.show(board, proof.rules);
    set(dealer.opener, { hidden: !deals });
    set(zeros.element, { hidden: !deals || (board.total === null && !board.cells.includes("0")) });
    zeros.box.checked = link.unanswered("write_zeros").at(-1)?.on ?? scene.zeros;
  };
});
