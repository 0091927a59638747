import { cellAt, isNumber } from "../board/geometry";
import { bar, choice, fill, h, icon, plural, set, write } from "../dom";
import type { Pending } from "../link";
import { figure, minutes } from "../puzzle/clock";
import type { Mark } from "../puzzle/scene";
import { capital, SeedBox } from "../puzzle/seedbox";
import { Table } from "../puzzle/table";
import type { SunflowersMoves, SunflowersScene } from "../scenes";
import { defineWidget } from "../shell";

type Tool = "pen" | "pencil" | "eraser";

const TOOLS = [
  ["pen", "Pen"],
  ["pencil", "Pencil"],
  ["eraser", "Eraser"],
] as const;

/** What each gesture turns a mark into. A mark that is not listed stays: a pencil does not write over ink. */
type Changes = Partial<Record<Mark, Mark>>;
const ERASE: Changes = { mine: "none", safe: "none", "maybe-mine": "none", "maybe-safe": "none" };
const EMPTY: Changes = { none: "safe", "maybe-mine": "safe", "maybe-safe": "safe" };
const GESTURES: Record<Tool, Record<"tap" | "drag" | "plant", Changes>> = {
  pen: {
    tap: { ...EMPTY, safe: "mine", mine: "none" },
    drag: EMPTY,
    plant: { none: "mine", safe: "mine", "maybe-mine": "mine", "maybe-safe": "mine" },
  },
  pencil: {
    tap: { none: "maybe-safe", "maybe-safe": "maybe-mine", "maybe-mine": "none" },
    drag: { none: "maybe-safe" },
    plant: { none: "maybe-mine", "maybe-safe": "maybe-mine" },
  },
  eraser: { tap: ERASE, drag: ERASE, plant: ERASE },
};

export default defineWidget<SunflowersScene, SunflowersMoves>("Sunflowers", (shell) => {
  const { link } = shell;
  let tool: Tool = "pen";

  function pick(picked: Tool): void {
    tool = picked;
    shell.say(`${capital(tool)}.`);
    shell.refresh();
  }

  function make(gesture: "tap" | "drag" | "plant", square: string, joined = false): boolean {
    const now = table.markOf(square);
    const mark = now && GESTURES[tool][gesture][now];
    if (mark) table.mark(square, mark, joined);
    return Boolean(mark);
  }

  const table: Table<SunflowersScene> = new Table(shell, {
    skin: "sunflowers",
    title: "Sunflowers",
    tap(square) {
      if (!isNumber(cellAt(link.scene.board, square))) make("tap", square);
      else if (tool !== "eraser") link.send("fill", { square, pencil: tool === "pencil" });
    },
    press: (square) => make("plant", square),
    drag() {
      let begun = false;
      return (square) => {
        begun = make("drag", square, begun) || begun;
      };
    },
    key(key, square) {
      if (key === "f") make("plant", square);
      else if (key === "p") pick(tool === "pencil" ? "pen" : "pencil");
      return key === "f" || key === "p";
    },
    foresee(marks, { name, args }: Pending<SunflowersMoves>) {
      const filling = name === "fill" && link.scene.fills[args.square];
      if (!filling) return;
      const blank = filling.squares.filter((square) => !["mine", "safe"].includes(marks.get(square)));
      marks.paint(blank, (args.pencil ? `maybe-${filling.mark}` : filling.mark) as Mark);
    },
    ending: ({ status, options, clock }) =>
      status === "lost"
        ? "That was your last life."
        : `In full bloom${options.timer ? ` after ${minutes(clock.seconds)}` : ""}.`,
    reword: (text) => text.replace(/\bmine/g, "flower").replace(/\bsafe\b/g, "empty"),
    again: () => seeds.deal(),
  });
  const seeds = new SeedBox(shell);
  const tools = choice<Tool>("Tool", TOOLS, pick);
  const hearts = h("strong", { role: "img" });
  const about = h("span.gp-facts");
  const closest = h("span.gp-tag", {}, "Closest match");
  table.top.append(h("span.gp-spacer"), ...seeds.controls);
  table.heading.append(bar(about, closest), seeds.drawer);
  table.figures.append(figure("Lives", hearts));
  table.tools.append(tools.element);
  table.addOption("Highlight finished numbers", "highlight");
  table.addOption("Dark mode", "dark", () => shell.root.dataset.theme === "dark");
  shell.root.addEventListener("gp-theme", () => queueMicrotask(() => shell.refresh()));
  table.keys.append(
    "Tap or drag to mark squares empty. Tap again, right-click or press F to plant. A tap on a faded number fills it in.",
  );

  let lives: number | undefined;
  return (scene) => {
    table.show(scene);
    seeds.show(scene);
    tools.show(tool);
    write(about, describe(scene));
    set(closest, { hidden: scene.exact });
    if (scene.lives === lives) return;
    const left = `${scene.lives} of ${scene.mostLives} lives left`;
    if (scene.lives && scene.lives < (lives ?? 0)) shell.say(`No flower grows there. ${left}.`);
    lives = scene.lives;
    set(hearts, { "aria-label": left });
    fill(hearts, ...Array.from({ length: scene.mostLives }, (_, life) => heart(life < scene.lives)));
  };
});

function heart(full: boolean): SVGElement {
  const picture = icon("heart");
  set(picture, { "data-on": full });
  return picture;
}

function describe({ label, grade, board, proof }: SunflowersScene): string {
  const parts = [
    proof
      ? "In a proof, a flower is a mine and an empty square is safe"
      : "Each number counts the flowers around it",
    board.total !== null && `${plural(board.total, "flower")} in all`,
    board.perLine !== null && `${board.perLine} in every row and column`,
    label,
    grade &&
      (grade.tier === "beyond"
        ? "Beyond Insane"
        : `${capital(grade.tier)}, score ${grade.score}, about ${Math.max(1, Math.round(grade.seconds / 60))} min`),
  ];
  return parts.filter(Boolean).join(" · ");
}
