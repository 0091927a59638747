import { cellAt, HIDDEN, MINE, nameOf, SAFE, withCells } from "../board/geometry";
import { BoardView } from "../board/view";
import { PortEditor } from "../circuit/ports";
import { digit, redraw, table } from "../circuit/table";
import {
  bar,
  button,
  type Child,
  choice,
  enable,
  field,
  fill,
  h,
  icon,
  iconButton,
  set,
  write,
} from "../dom";
import type { BoardScene, TruthRowScene, WorkshopMoves, WorkshopScene } from "../scenes";
import { defineWidget, type Shell } from "../shell";

const SELECT = "select";
const BRUSHES: [string, string][] = [
  [SELECT, "Select"],
  [HIDDEN, "Hidden"],
  [MINE, "Mine"],
  ...[..."012345678"].map((number): [string, string] => [number, number]),
  [SAFE, "Blank"],
  ["input", "Input"],
  ["output", "Output"],
];
const KEYS: Record<string, string> = { h: HIDDEN, m: MINE, b: SAFE, i: "input", o: "output" };
const HOW =
  "Select a square, then type a digit, H, M or B, or make it a port and name it. Or choose a brush and tap squares.";

class WorkshopView {
  private readonly view: BoardView;
  private readonly title = h("strong.gp-title");
  private readonly task = h("p.gp-task");
  private readonly banner = h("p.gp-banner", { role: "status" });
  private readonly truth = h("div.gp-cases");
  private readonly remarks = h("div.gp-remarks.gp-stack", { "aria-live": "polite" });
  private readonly ports: PortEditor;
  private readonly library = h("select");
  private readonly width = h("input", { type: "number", min: 1 });
  private readonly height = h("input", { type: "number", min: 1 });
  private readonly undo = button([icon("undo"), "Undo"], () => this.shell.link.send("undo"));
  private readonly brushes = choice("Brush", BRUSHES, (brush) => this.change(() => (this.brush = brush)));
  private brush = SELECT;
  /** The row whose example is drawn on the board. */
  private looked = -1;

  constructor(private readonly shell: Shell<WorkshopScene, WorkshopMoves>) {
    const { link } = shell;
    this.view = new BoardView(shell, {
      beside: 22,
      tap: (square) => this.tap(square),
      key: (key, square) => this.key(key, square),
    });
    this.ports = new PortEditor(shell, (square) => this.view.focus(square));
    this.view.element.addEventListener("focusin", ({ target }) => {
      const { square } = (target as HTMLElement).dataset;
      // The selection follows the arrow keys too.
      if (square) queueMicrotask(() => this.change(() => (this.ports.selected = square)));
    });
    for (const input of [this.width, this.height]) {
      input.addEventListener("change", () =>
        link.send("resize", { width: Number(this.width.value), height: Number(this.height.value) }),
      );
    }
    this.library.addEventListener("change", () => link.send("load", { gadget: this.library.value }));
    const tools = bar(
      ...[field("Columns", this.width), field("Rows", this.height), field("Start from", this.library)],
      this.undo,
      button("Start again", () => link.send("load")),
    );
    const side = h("div.gp-side", {}, this.ports.element, this.banner, this.truth, this.remarks);
    shell.root.classList.add("gp-circuit");
    const brushes = h("div", {}, this.brushes.element);
    const heading = h("div.gp-heading", {}, this.title, this.task, tools, brushes, h("p.gp-help", {}, HOW));
    shell.body.append(heading, h("div.gp-table", {}, this.view.element, side));
    shell.putNoticesAfter(heading);
  }

  update(scene: WorkshopScene): void {
    const { board, ports, target } = scene;
    const { link } = this.shell;
    write(this.title, scene.title);
    write(this.task, [scene.task, target && `Target: ${target}`].filter(Boolean).join("\n"));
    write(this.banner, scene.finished ? "Your gadget computes the target, for every choice of inputs." : "");
    set(this.shell.root, { "data-finished": scene.finished });
    this.brushes.show(this.brush);
    enable(this.undo, scene.canUndo || link.pending.length > 0);
    if (!link.pending.length) this.showTools(scene);
    const strokes = link.unanswered("paint");
    const cells = withCells(
      board,
      board.cells,
      strokes.map(({ square, cell }) => [square, String(cell)]),
    );
    this.view.show({ ...board, start: cells, cells });
    if (this.ports.selected && !cellAt(board, this.ports.selected)) this.ports.selected = undefined;
    this.ports.show(ports);
    this.view.setOverlay("ports", {
      lit: this.ports.selected ? { [this.ports.selected]: "claim" } : {},
      labels: Object.fromEntries(ports.map((port) => [port.square, port.name])),
      regions: ports.map(({ square, role }) => ({ squares: [square], colour: `var(--${role})` })),
      ghosts: example(scene.rows[this.looked], board),
    });
    redraw(this.truth, this.table(scene));
    if (this.remarks.textContent !== scene.remarks.join("")) {
      fill(this.remarks, ...scene.remarks.map((remark) => h("p", {}, remark)));
    }
  }

  private showTools({ board, gadgets, maxSide }: WorkshopScene): void {
    for (const [input, size] of [
      [this.width, board.width],
      [this.height, board.height],
    ] as const) {
      set(input, { max: maxSide });
      input.value = String(size);
    }
    if (!this.library.length) {
      fill(this.library, new Option("a gadget…", ""), ...gadgets.map((name) => new Option(name)));
    }
    this.library.value = "";
  }

  private table({ ports, rows }: WorkshopScene): HTMLElement {
    const named = (role: string): string[] =>
      ports.filter((port) => port.role === role).map((port) => port.name);
    const [inputs, outputs] = [named("input"), named("output")];
    const lines = rows.map((row, at): Child[] => {
      const given = inputs.map((name) => digit(row.inputs[name]));
      if (!row.outputs) return [...given, h("em", {}, "no layout fits")];
      const results = outputs.map((name) => {
        const [value, wanted] = [row.outputs?.[name], row.wanted[name]];
        const isWrong = wanted !== undefined && wanted !== value;
        return isWrong ? h("em", {}, `${digit(value)}, want ${digit(wanted)}`) : h("b", {}, digit(value));
      });
      const look = (): void => this.change(() => (this.looked = this.looked === at ? -1 : at));
      const show = iconButton("eye", `Show a layout for row ${at + 1}`, look);
      set(show, { "aria-pressed": this.looked === at });
      return [...given, ...results, row.provable ? "yes" : "no", show];
    });
    return table([...inputs, ...outputs, "by 3 rules", "layout"], lines);
  }

  private key(key: string, square: string): boolean {
    const brush = KEYS[key] ?? BRUSHES.find(([cell]) => cell === key)?.[0];
    if (brush) this.paint(square, brush);
    if (key === "u") this.undo.click();
    return Boolean(brush) || key === "u";
  }

  private tap(square: string): void {
    this.ports.selected = square;
    if (this.brush === SELECT) this.ports.setRole(this.ports.selectedPort?.role ?? "none");
    else if (this.brush === "input" || this.brush === "output") this.ports.setRole(this.brush);
    else this.paint(square, this.brush);
  }

  private paint(square: string, brush: string): void {
    const { link } = this.shell;
    const port = link.scene.ports.find((each) => each.square === square && each.role === brush);
    if (port) link.send("remove_port", { name: port.name });
    else if (brush === "input" || brush === "output") link.send("add_port", { square, role: brush });
    else link.send("paint", { square, cell: brush });
  }

  private change(alter: () => unknown): void {
    alter();
    this.shell.refresh();
  }
}

/** A value for every hidden square, from one layout that fits the row. */
function example(row: TruthRowScene | undefined, board: BoardScene): Record<string, boolean> {
  const squares = row?.outputs ? [...board.cells].map((_, index) => nameOf(board, index)) : [];
  const hidden = squares.filter((square) => cellAt(board, square) === HIDDEN);
  return Object.fromEntries(hidden.map((square) => [square, Boolean(row?.example.includes(square))]));
}

export default defineWidget<WorkshopScene, WorkshopMoves>("Gadget workshop", (shell) => {
  const view = new WorkshopView(shell);
  return (scene) => view.update(scene);
});
