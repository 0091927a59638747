/** A puzzle's marks, as the page shows them before Python answers. */

import { type Accent, cellAt, HIDDEN, indexOf, MINE, SAFE, withCells } from "../board/geometry";
import type { BoardScene, PuzzleMoves, PuzzleScene } from "../scenes";

export type Mark = PuzzleMoves["mark"]["mark"];

/** Python's marks, with the moves that it has yet to answer painted over them. */
export class Marks {
  private readonly painted = new Map<string, Mark>();

  constructor(private readonly scene: PuzzleScene) {}

  get(square: string): Mark {
    const { board } = this.scene;
    const [cell, accent] = [cellAt(board, square), board.accents[square]];
    const pencilled = accent === "maybe-mine" || accent === "maybe-safe" ? accent : "none";
    return this.painted.get(square) ?? (cell === MINE ? "mine" : cell === SAFE ? "safe" : pencilled);
  }

  canChange(square: string): boolean {
    const { board, fixed, status } = this.scene;
    return status === "playing" && board.start[indexOf(board, square)] === HIDDEN && !fixed.includes(square);
  }

  paint(squares: string[] | string, mark: Mark): void {
    for (const square of [squares].flat()) if (this.canChange(square)) this.painted.set(square, mark);
  }

  get board(): BoardScene {
    const { board } = this.scene;
    const accents: Record<string, Accent> = { ...board.accents };
    const changes: [string, string][] = [];
    for (const [square, mark] of this.painted) {
      changes.push([square, mark === "mine" ? MINE : mark === "safe" ? SAFE : HIDDEN]);
      if (mark === "maybe-mine" || mark === "maybe-safe") accents[square] = mark;
      else delete accents[square];
    }
    return { ...board, accents, cells: withCells(board, board.cells, changes) };
  }
}
