/** A proof shown one line at a time, in type large enough for a projector. */

import { cellAt, withCells } from "../board/geometry";
import { bar, button, enable, h, icon, primary, set, write } from "../dom";
import type { BoardScene, LineScene, Overlay, ProofMoves } from "../scenes";
import type { Shell } from "../shell";
import { isProved, lineOverlay, supposedAt } from "./scene";

const KEYS: Record<string, number> = {
  ArrowLeft: -1,
  PageUp: -1,
  ArrowRight: 1,
  PageDown: 1,
  Home: -Infinity,
  End: Infinity,
};

export class Replay {
  readonly element = h("div.gp-replay.gp-stack", { hidden: true });
  isOpen = false;
  /** How many lines have been shown. */
  private place = 0;
  private length = 0;
  private readonly counter = h("p.gp-help");
  private readonly line = h("p.gp-replay-line");
  private readonly sentence = h("p.gp-replay-sentence");
  private readonly back = button([icon("back"), "Back"], () => this.go(-1));
  private readonly next = button(["Next", icon("next")], () => this.go(1));

  constructor(private readonly shell: Shell<unknown, ProofMoves>) {
    const project = button("Full screen", () => shell.setFullScreen(!shell.isFullScreen), {
      hidden: !document.fullscreenEnabled,
    });
    const close = button("Close", () => this.close());
    this.element.append(
      bar(this.back, primary(this.next), project, close),
      h("div", { "aria-live": "polite" }, this.counter, this.line, this.sentence),
    );
    this.element.addEventListener("keydown", (event) => {
      const by = KEYS[event.key];
      if (event.key === "Escape") this.close();
      if (!by) return;
      event.preventDefault();
      this.go(by);
    });
  }

  open(): void {
    this.isOpen = true;
    this.place = 0;
    this.shell.link.send("narrate");
    this.shell.refresh();
    this.next.focus();
  }

  close(): void {
    this.isOpen = false;
    this.shell.setFullScreen(false);
    this.shell.refresh();
  }

  /** Returns the board as it stood just after the present line, and what that line lights. */
  show(board: BoardScene, lines: LineScene[], story: string[]): [BoardScene, Overlay] {
    this.length = lines.length;
    const place = Math.min(this.place, lines.length);
    const line = lines[place - 1];
    write(this.counter, line ? `Line ${place} of ${lines.length}` : "The board at the start");
    write(this.line, line?.reading ?? line?.typed ?? "");
    write(this.sentence, line?.problem ? `Refused. ${line.problem.message}` : (story[place - 1] ?? ""));
    set(this.line, { "data-refused": Boolean(line?.problem) });
    enable(this.back, place > 0);
    enable(this.next, place < lines.length);
    const proved = lines
      .slice(0, place)
      .filter(isProved)
      .flatMap((each) => Object.keys(each.settled ?? {}));
    const changes = proved.map((square): [string, string] => [square, cellAt(board, square)]);
    const then = { ...board, cells: withCells(board, board.start, changes), accents: {}, tallies: undefined };
    return [then, line ? lineOverlay(line, supposedAt(lines, place - 1)) : {}];
  }

  private go(by: number): void {
    this.place = Math.max(0, Math.min(this.place + by, this.length));
    this.shell.refresh();
  }
}
