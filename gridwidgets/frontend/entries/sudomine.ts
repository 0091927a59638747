import { button, choice, h, icon, plural, write } from "../dom";
import type { Pending } from "../link";
import { figure, minutes } from "../puzzle/clock";
import type { Mark } from "../puzzle/scene";
import { Table } from "../puzzle/table";
import type { SudomineMoves, SudomineScene } from "../scenes";
import { defineWidget } from "../shell";

type First = "mine" | "safe";

const TIERS = [
  ["survey", "Survey"],
  ["seam", "Seam"],
  ["deep-cut", "Deep cut"],
] as const;

function other(mark: First): First {
  return mark === "mine" ? "safe" : "mine";
}

function afterTap(mark: Mark, first: First): Mark {
  return mark === first ? other(first) : mark === other(first) ? "none" : first;
}

/** Python's `points_for`, so that the figure can fall between moves. Once the clock stops, Python's stands. */
function pointsAt({ stake, clock, points }: SudomineScene, seconds: number): number {
  if (!clock.running) return points;
  const full = stake.points + Math.round((stake.points * stake.seconds) / (stake.seconds + seconds));
  return Math.round((full * stake.percentLeft) / 100);
}

export default defineWidget<SudomineScene, SudomineMoves>("Sudomine", (shell) => {
  const { link } = shell;
  const points = h("strong");
  let first: First = "mine";

  function pick(mark: First): void {
    first = mark;
    shell.say(`A tap now marks ${mark === "mine" ? "a mine" : "clear"} first.`);
    shell.refresh();
  }

  function tap(square: string, mark: First): void {
    if (!table.markOf(square)) return;
    link.send("tap", { square, first: mark });
    shell.say(table.view.describe(square));
  }

  const keys: Record<string, () => void> = {
    m: () => pick("mine"),
    c: () => pick("safe"),
    r: () => link.send("reveal"),
  };
  const table: Table<SudomineScene> = new Table(shell, {
    skin: "sudomine",
    title: "Sudomine",
    tap: (square) => tap(square, first),
    press: (square) => tap(square, other(first)),
    key(key) {
      keys[key]?.();
      return key in keys;
    },
    foresee(marks, { name, args }: Pending<SudomineMoves>) {
      if (name === "tap") marks.paint([args.square], afterTap(marks.get(args.square), args.first ?? "mine"));
    },
    ending: ({ options, clock, points }) =>
      `Solved${options.timer ? ` in ${minutes(clock.seconds)}` : ""}, for ${plural(points, "point")}.`,
    ticked: (seconds) => write(points, String(pointsAt(link.scene, seconds))),
    whyCosts: "Each hint costs 10% of the points",
    again: () => link.sendAlways("deal"),
  });
  const tiers = choice<string>("Tier", TIERS, (tier) => {
    if (tier !== link.scene.tier || link.scene.status !== "playing")
      link.sendAlways("deal", { tier, resume: true });
  });
  const marks = choice<First>(
    "First mark",
    [
      ["mine", "Mine"],
      ["safe", "Clear"],
    ],
    pick,
  );
  const rule = h("p.gp-facts");
  table.top.append(
    h("span.gp-spacer"),
    tiers.element,
    button("New", () => link.sendAlways("deal")),
  );
  table.heading.append(rule);
  table.figures.append(figure("Points", points));
  table.tools.append(marks.element);
  table.actions.append(
    button([icon("eye"), "Reveal one"], () => link.send("reveal"), { title: "Costs 30% of the points" }),
  );
  table.keys.append("Arrows move, Space places, M and C pick the mark, U undoes, R reveals, W asks why.");

  let fixed: string[] | undefined;
  return (scene) => {
    table.show(scene);
    tiers.show(scene.tier);
    marks.show(first);
    const { perLine, total } = scene.board;
    const lines = perLine === null ? "" : ` Every row and column holds ${plural(perLine, "mine")}.`;
    write(
      rule,
      `A number counts the mines that touch it.${lines}${total === null ? "" : ` There are ${total} in all.`}`,
    );
    const revealed = scene.fixed.find((square) => fixed && !fixed.includes(square));
    if (revealed && !scene.proof && scene.status === "playing")
      shell.say(`Revealed: ${table.view.describe(revealed)}`);
    fixed = scene.fixed;
  };
});
