/** The answer to "Why?": two hints, then the checked step, lit on the board. */

import { button, fill, h, set } from "../dom";
import { hintOverlay } from "../proof/hints";
import { LineList } from "../proof/lines";
import { lineOverlay, supposedAt } from "../proof/scene";
import type { BoardScene, Overlay, PuzzleMoves, PuzzleScene } from "../scenes";
import type { Shell } from "../shell";

export class WhyBox {
  readonly element = h("div.gp-hints");
  private readonly texts = h("div.gp-desk.gp-stack");
  private readonly list: LineList;
  private readonly take: HTMLElement;
  private looked: number | undefined;
  private said: string | undefined;

  constructor(
    private readonly shell: Shell<unknown, PuzzleMoves>,
    private readonly reword = (text: string): string => text,
  ) {
    this.list = new LineList({
      look: (id) => {
        this.looked = id;
        shell.refresh();
      },
    });
    this.take = button("Mark it", () => shell.link.send("take_hint"));
    this.element.append(this.texts, this.list.element, this.take);
  }

  /** Returns what to light on the board. */
  show(why: PuzzleScene["why"], board: BoardScene): Overlay {
    const hints = why?.hints ?? [];
    const lines = (why?.lines ?? []).map((line) => {
      const text = this.reword(line.typed);
      return { ...line, typed: text, reading: text };
    });
    set(this.element, { hidden: !why });
    set(this.take, { hidden: !lines.length });
    this.list.show(lines);
    // The third hint's text is its line, which the list shows.
    const texts = hints.filter((hint) => !hint.lines.length).map((hint) => this.reword(hint.text));
    const said = [...texts, ...lines.map((line) => `${line.typed}.`)].join(" ");
    if (said !== this.said) {
      if (said && this.said !== undefined) this.shell.say(said);
      fill(this.texts, ...texts.map((text) => h("p", {}, text)));
    }
    this.said = said;

    const place = lines.findIndex((line) => line.id === this.looked);
    const [looked, last] = [lines[place], lines.at(-1)];
    if (looked) return lineOverlay(looked, { ...supposedAt(lines, place), ...looked.settled });
    if (!last) return hintOverlay(hints, board);
    const whole = { ...last, cited: Object.assign({}, ...lines.map((line) => line.cited)) };
    return lineOverlay(whole, last.settled);
  }
}
