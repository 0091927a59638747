/** The hints that the player has asked for so far. */

import { cellAt, HIDDEN } from "../board/geometry";
import { lighting } from "../board/overlay";
import { button, fill, h, set } from "../dom";
import type { BoardScene, HintScene, Overlay } from "../scenes";
import type { Shell } from "../shell";

export class HintBox {
  readonly element = h("div.gp-hints", { hidden: true });
  private shown: string | undefined;

  /** `use` is called with the hint's lines, from a button labelled `useLabel`. */
  constructor(
    private readonly shell: Shell,
    private readonly useLabel: string,
    private readonly use: (lines: string[]) => void,
  ) {}

  show(advice: string[], hints: HintScene[]): void {
    const lines = hints.at(-1)?.lines ?? [];
    const texts = [
      ...advice,
      ...hints.map((hint) => (hint.text === lines[0] ? "Here is the line." : hint.text)),
    ];
    const shown = JSON.stringify([texts, lines]);
    if (shown === this.shown) return;
    const isNews = this.shown !== undefined && !this.shown.includes(JSON.stringify(texts.at(-1) ?? ""));
    if (isNews && texts.length) this.shell.say(`Hint: ${texts.at(-1)} ${lines.join(". ")}`);
    this.shown = shown;
    set(this.element, { hidden: !texts.length });
    fill(
      this.element,
      ...texts.map((text) => h("p", {}, text)),
      lines.length > 0 && h("pre", {}, lines.join("\n")),
      lines.length > 0 && button(this.useLabel, () => this.use(lines)),
    );
  }
}

/** Lights what the latest hint points at: numbers as premises, and other squares as those in play. */
export function hintOverlay(hints: HintScene[], board: BoardScene): Overlay {
  const squares = hints.at(-1)?.squares ?? [];
  const undecided = squares.filter((square) => cellAt(board, square) === HIDDEN);
  return { lit: { ...lighting(squares, "premise"), ...lighting(undecided, "scope") } };
}
