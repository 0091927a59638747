/** One of two layouts that are built by tapping, to show that a square could be either. Python judges them. */

import type { Link } from "../link";
import type { BoardScene, LayoutsScene, MisfitScene, Overlay, TwoLayoutsMoves } from "../scenes";
import { cellAt, HIDDEN, MINE, withCells } from "./geometry";
import { lighting } from "./overlay";

type Scene = { board: BoardScene; layouts?: LayoutsScene };

export class Layout {
  /** `index` is 0 or 1. */
  constructor(
    private readonly link: Link<Scene, Pick<TwoLayoutsMoves, "place">>,
    readonly index: number,
  ) {}

  /** With the taps that Python has yet to answer. */
  get mines(): Set<string> {
    const mines = new Set(this.link.scene.layouts?.mines[this.index]);
    for (const { layout, square, mine } of this.link.unanswered("place"))
      if (layout === this.index) mines[mine ? "add" : "delete"](square);
    return mines;
  }

  get misfit(): MisfitScene | undefined {
    return this.link.scene.layouts?.misfits.find(({ layout }) => (layout ?? this.index) === this.index);
  }

  /** The board with the mines on it, and what to light. */
  get picture(): [BoardScene, Overlay] {
    const { board } = this.link.scene;
    const cells = withCells(
      board,
      board.start,
      [...this.mines].map((square) => [square, MINE]),
    );
    return [{ ...board, cells }, { lit: lighting(this.misfit?.squares ?? [], "fault") }];
  }

  place(square: string, mine = !this.mines.has(square)): void {
    if (cellAt(this.link.scene.board, square) === HIDDEN)
      this.link.send("place", { layout: this.index, square, mine });
  }
}
