/** Where a line is written: a text box, and the buttons that let pointing fill it. */

import { cellAt, HIDDEN, isNumber } from "../board/geometry";
import {
  bar,
  button,
  changeDetector,
  choice,
  fill,
  form,
  h,
  iconButton,
  onEnter,
  set,
  submitButton,
  write,
} from "../dom";
import type { BoardScene, LineScene, ProofMoves, ProofScene } from "../scenes";
import type { Shell } from "../shell";
import { type Chip, Draft } from "./draft";

const SUPPOSE = { name: "suppose", gist: "tap one square, and see what would follow." };
const CONTRADICTION = { name: "contradiction", gist: "tap the number that can no longer be right." };
const OTHERWISE = { name: "otherwise", gist: "start the other case." };
const HOW = "Type a line, or tap squares, a rule and the numbers that it uses.";

type Tool = "safe" | "mine" | "flag";

export class Composer {
  readonly element: HTMLElement;
  draft = new Draft();
  private readonly input = h("textarea", {
    "aria-label": "Proof line",
    rows: 1,
    autocapitalize: "off",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "send",
  });
  private readonly chips = h("div.gp-chips", { role: "group", "aria-label": "Rule" });
  private readonly help = h("p.gp-help");
  private readonly cancel = iconButton("cross", "Cancel", () => this.clear());
  private readonly tools = choice<Tool>(
    "A tap on a square",
    [
      ["safe", "Safe"],
      ["mine", "Mine"],
      ["flag", "Flag"],
    ],
    (tool) => this.change(() => (this.tool = tool)),
  );
  private readonly total = button("total", () => this.cite("total"));
  private readonly derive = button("name a fact", () => this.point(() => this.toggleDerive()));
  private tool: Tool = "safe";
  private target: { move: "edit" | "add"; line: LineScene } | undefined;
  private lines: LineScene[] = [];
  private readonly isNewOffer = changeDetector();

  constructor(
    private readonly shell: Shell<unknown, ProofMoves>,
    private readonly flag: (square: string) => void,
  ) {
    this.element = form(
      "gp-composer.gp-stack",
      () => this.submit(),
      h("div.gp-entry", {}, this.input, this.cancel, submitButton("Check")),
      bar(this.tools.element, this.chips, this.derive, this.total),
      this.help,
    );
    this.input.addEventListener("input", () => this.change(() => (this.draft = new Draft())));
    onEnter(this.input, () => this.submit());
    shell.root.addEventListener("keydown", (event) => event.key === "Escape" && this.clear());
  }

  get isEmpty(): boolean {
    return !this.input.value;
  }

  show(proof: ProofScene, board: BoardScene, lines: LineScene[]): void {
    this.lines = lines;
    const offered = offers(proof, Boolean(this.target));
    if (this.isNewOffer(offered))
      fill(
        this.chips,
        ...offered.map((chip) => button(chip.name, () => this.pick(chip), { "data-rule": chip.name })),
      );
    const { rule, premises, derives } = this.draft;
    for (const chip of this.chips.children) set(chip, { "aria-pressed": chip.textContent === rule?.name });
    set(this.total, { hidden: board.total === null, "aria-pressed": premises.has("total") });
    set(this.derive, { hidden: !rule?.namesFacts, "aria-pressed": Boolean(derives) });
    set(this.cancel, { hidden: this.isEmpty && !this.target });
    set(this.input, { placeholder: lines.length ? "Your next line" : "Your first line" });
    this.tools.show(this.tool);
    const number = lines.findIndex((line) => line.id === this.target?.line.id) + 1;
    const doing = number && `${this.target?.move === "edit" ? "Editing" : "Inserting above"} line ${number}.`;
    write(this.help, rule ? `${rule.name}: ${rule.gist}` : doing || HOW);
  }

  /** A tap on the board: an undecided square is claimed, and a number is cited. */
  tap(board: BoardScene, square: string): void {
    const cell = cellAt(board, square);
    // A line that is being put right may speak of squares that later lines have since decided.
    const claimable = cell === HIDDEN || (this.target && !isNumber(cell));
    if (this.tool === "flag" && cell === HIDDEN) this.flag(square);
    else if (claimable) this.point(() => this.draft.claim(square, this.tool === "mine"), square);
    else if (isNumber(cell)) this.cite(square, `${square}=${cell}`);
  }

  cite(fact: string, written = fact): void {
    this.point(() => this.draft.cite(fact, written), written);
  }

  /** Put a line in the box, to be changed or to have another written above it. */
  open(move: "edit" | "add", line: LineScene): void {
    this.target = { move, line };
    this.offer(move === "edit" ? line.typed : "");
  }

  offer(text: string): void {
    this.input.value = text;
    this.change(() => (this.draft = new Draft()));
    this.focus();
  }

  focus(): void {
    this.input.focus();
  }

  clear(): void {
    this.change(() => this.reset());
  }

  private reset(): void {
    this.input.value = "";
    this.target = undefined;
    this.draft = new Draft();
  }

  private pick(chip: Chip): void {
    this.point(() => {
      this.draft.rule = this.draft.rule?.name === chip.name ? undefined : chip;
      this.draft.derives = "";
    }, chip.name);
  }

  private toggleDerive(): void {
    const taken = new Set(this.lines.map((line) => line.names));
    const names = [..."pqrstuvw"].map((letter) => `fact ${letter}`);
    const free = names.find((name) => !taken.has(name)) ?? `fact p${this.lines.length}`;
    this.draft.derives = this.draft.derives ? "" : free;
  }

  /** Pointing rewrites a line that pointing began. Into a typed line it only drops a word, at the caret. */
  private point(alter: () => void, word = ""): void {
    const { input } = this;
    if (input.value.trim() === this.draft.text) {
      alter();
      input.value = this.draft.text;
    } else {
      const gap = /\S$/.test(input.value.slice(0, input.selectionStart)) ? " " : "";
      input.setRangeText(`${gap}${word} `, input.selectionStart, input.selectionEnd, "end");
    }
    this.shell.say(input.value);
    this.shell.refresh();
  }

  private change(alter: () => unknown): void {
    alter();
    this.shell.refresh();
  }

  private submit(): void {
    const { link } = this.shell;
    const [text, target] = [this.input.value.trim(), this.target];
    // With no Python to take the line, it stays in the box.
    if (!text || !link.takesMoves) return;
    this.reset();
    if (target?.move === "edit") link.send("edit", { id: target.line.id, text });
    else link.send("add", { text, before: target?.line.id });
  }
}

/** The buttons that make sense now: those that go on with a supposition show only inside one. */
function offers({ rules, depth }: ProofScene, anywhere: boolean): Chip[] {
  const [direct, closers] = [rules.filter((rule) => !rule.closes), rules.filter((rule) => rule.closes)];
  if (!closers.length) return direct;
  if (!depth && !anywhere) return [...direct, SUPPOSE];
  const otherwise = closers.some((rule) => rule.bothCases) ? [OTHERWISE] : [];
  return [...direct, SUPPOSE, CONTRADICTION, ...otherwise, ...closers];
}
