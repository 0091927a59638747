/** The heading of a proof: its title and task, and how much is left. */

import { MINE } from "../board/geometry";
import { plural } from "../dom";
import { Heading, wholeBoardFacts } from "../heading";
import type { BoardScene, ProofScene } from "../scenes";

export class ProofHeading extends Heading {
  showProof(title: string, task: string, proof: ProofScene, board: BoardScene): void {
    this.show(title, task, wholeBoardFacts(board, board.cells.split(MINE).length - 1));
    this.showProgress(progressText(proof), proof.finished);
  }
}

function progressText({ finished, left, goal, steps, maxSteps }: ProofScene): string {
  if (finished) return `Proved in ${plural(steps, "step")}`;
  if (!left) return `That took ${plural(steps, "step")}. Can you do it in ${maxSteps}?`;
  const named = goal.length === left && left <= 4;
  const limit = maxSteps === null ? "" : ` · ${steps} of ${plural(maxSteps, "step")} used`;
  return (
    (named
      ? `Goal: ${goal.join(", ")}`
      : `${plural(left, goal.length ? "goal square" : "square")} to prove`) + limit
  );
}
