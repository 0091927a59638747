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
import { BLANK, canConfirm, offerIn, withoutRemark } from "./suggestion";

const SUPPOSE = { name: "suppose", gist: "tap one square, and see what would follow." };
const CONTRADICTION = { name: "contradiction", gist: "tap the number that can no longer be right." };
const OTHERWISE = { name: "otherwise", gist: "start the other case." };
const HOW = "Say it in your own words, or tap squares, a rule and the numbers that it uses.";
const FLAG = "A flag is a hunch, not a premise. Only a line can prove a mine.";
const CONFIRM = "Press Enter if that is your step.";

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
    (tool) => this.pickTool(tool),
  );
  private readonly total = button("total", () => this.cite("total"));
  private readonly derive = button("name a fact", () => this.point(() => this.toggleDerive()));
  private tool: Tool = "safe";
  private target: { move: "edit" | "add"; line: LineScene } | undefined;
  private lines: LineScene[] = [];
  private offered: Chip[] = [];
  /** The learner's own sentence, which stays beside the step that they make of it. */
  private remark = "";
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
    this.input.addEventListener("input", () => this.change(() => this.readBox()));
    onEnter(this.input, () => this.submit());
    shell.root.addEventListener("keydown", (event) => event.key === "Escape" && this.clear());
    this.submitOnEnterAfterPointing();
  }

  get isEmpty(): boolean {
    return !this.input.value;
  }

  show(proof: ProofScene, board: BoardScene, lines: LineScene[]): void {
    this.lines = lines;
    const offered = offers(proof, Boolean(this.target));
    this.offered = offered;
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
    const leansOnFlag = lines.at(-1)?.problem?.squares.some((square) => board.accents[square] === "flag");
    const usual = this.asked ? CONFIRM : leansOnFlag ? FLAG : HOW;
    write(this.help, rule ? `${rule.name}: ${rule.gist}` : doing || usual);
    this.fitText();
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
    const [text, remark] = withoutRemark(move === "edit" ? line.typed : "");
    this.remark = remark;
    this.offer(text);
  }

  /** Put a line's suggestion in the box. */
  alter(line: LineScene): void {
    this.target = { move: "edit", line };
    const [sentence, remark] = withoutRemark(line.typed);
    this.remark = remark || (Draft.of(sentence, this.offered) ? "" : sentence);
    this.offer(line.problem?.suggestion ?? "");
  }

  offer(text: string): void {
    // A new target brings new buttons, and the text may name one of those.
    this.change(() => offerIn(this.input, text));
    this.change(() => this.readBox());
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
    this.remark = "";
    this.draft = new Draft();
  }

  /** The last line, if Enter would confirm its suggestion. */
  private get asked(): LineScene | undefined {
    const line = this.lines.at(-1);
    return this.isEmpty && !this.target && canConfirm(line) ? line : undefined;
  }

  private readBox(): void {
    this.draft = Draft.of(this.input.value, this.offered) ?? new Draft();
  }

  /** Not every browser has `field-sizing`. */
  private fitText(): void {
    const { style } = this.input;
    style.height = "";
    const hidden = this.isEmpty ? 0 : this.input.scrollHeight - this.input.clientHeight;
    if (hidden > 0) style.height = `${this.input.offsetHeight + hidden}px`;
  }

  /** A tapped square or rule has the focus, where Enter would only tap it again. */
  private submitOnEnterAfterPointing(): void {
    const { root } = this.shell;
    let tapped: EventTarget | null = null;
    root.addEventListener("pointerdown", ({ target }) => {
      tapped = (target as Element).closest(".gp-board, .gp-composer .gp-bar");
    });
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === "Enter" && tapped && !this.isEmpty && event.target !== this.input) {
        event.preventDefault();
        event.stopPropagation();
        this.submit();
      }
      if (event.key !== "Shift") tapped = null;
    };
    root.addEventListener("keydown", onKey, true);
  }

  private pickTool(tool: Tool): void {
    this.tool = tool;
    if (tool === "flag") this.shell.refresh();
    else this.point(() => this.draft.value(tool === "mine"), this.isEmpty ? "" : tool);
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

  /** Pointing rewrites a strict line. Into a sentence that is being typed it drops a word, at the caret. */
  private point(alter: () => void, word = ""): void {
    const { input } = this;
    const line = this.target?.move === "edit" ? this.target.line : undefined;
    const isUntouched = line && input.value === withoutRemark(line.typed)[0] && !this.draft.text;
    const step = isUntouched && Draft.of(line.reading ?? line.problem?.suggestion ?? "\n", this.offered);
    if (step) [this.draft, this.remark] = [step, this.remark || input.value];
    if (this.draft.text || !input.value.replaceAll(BLANK, "").trim()) {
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
    const { asked, target, remark } = this;
    const typed = this.input.value.trim();
    if (asked) link.send("confirm", { id: asked.id });
    // With no Python to take the line, it stays in the box.
    if (!typed || !link.takesMoves) return;
    const text = remark ? typed.replace(/$/m, () => `  # ${remark}`) : typed;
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
