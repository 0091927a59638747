/** The drawer from which a new Proof Sweeper board is dealt. */

import { bar, changeDetector, checkbox, choice, drawerButton, field, form, h, submitButton } from "../dom";
import type { BoardScene, ProofSweeperMoves, RuleScene } from "../scenes";
import type { Shell } from "../shell";

const SIZES = { Small: [6, 6, 5], Beginner: [9, 9, 10], Intermediate: [16, 16, 40], Expert: [30, 16, 99] };
type SizeName = keyof typeof SIZES;

export class Dealer {
  readonly drawer: HTMLElement;
  readonly opener: HTMLElement;
  private readonly numbers = ["Width", "Height", "Mines"].map((label) => ({
    label,
    input: h("input", { type: "number", min: 1, required: true }),
  }));
  private readonly rules;
  private readonly sizes = choice(
    "Size",
    (Object.keys(SIZES) as SizeName[]).map((name) => [name, name] as const),
    (name) => this.setSize(SIZES[name]),
  );
  private readonly isNewRound = changeDetector();

  constructor(
    private readonly shell: Shell<unknown, ProofSweeperMoves>,
    offered: string[],
  ) {
    this.rules = offered.map((rule) => ({ rule, ...checkbox(rule) }));
    this.drawer = form(
      "gp-drawer",
      () => this.deal(),
      bar(this.sizes.element, ...this.numbers.map(({ label, input }) => field(label, input))),
      h(
        "div.gp-bar",
        { role: "group", "aria-label": "Allowed rules" },
        ...this.rules.map((each) => each.element),
      ),
      bar(submitButton("Deal")),
    );
    this.drawer.addEventListener("input", () => this.showSize());
    this.opener = drawerButton("New board", this.drawer);
  }

  /** The form starts from the board in play. */
  show(board: BoardScene, allowed: RuleScene[]): void {
    if (!this.isNewRound(this.shell.link.scene.link.round)) return;
    if (!this.drawer.hidden) this.opener.click();
    this.setSize(
      board.total !== null && board.cells.length >= 36
        ? [board.width, board.height, board.total]
        : SIZES.Beginner,
    );
    for (const { rule, box } of this.rules) box.checked = allowed.some(({ name }) => name === rule);
  }

  private get size(): number[] {
    return this.numbers.map(({ input }) => input.valueAsNumber);
  }

  private setSize(size: number[]): void {
    for (const [place, { input }] of this.numbers.entries()) input.value = String(size[place]);
    this.showSize();
  }

  private showSize(): void {
    this.sizes.show(
      (Object.keys(SIZES) as SizeName[]).find((name) => String(SIZES[name]) === String(this.size)),
    );
  }

  private deal(): void {
    const [width = 0, height = 0, mines = 0] = this.size;
    const rules = this.rules.filter(({ box }) => box.checked).map(({ rule }) => rule);
    this.shell.link.sendAlways("deal", { width, height, mines, rules });
  }
}
