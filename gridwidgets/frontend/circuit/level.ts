/** A level's cases, as a truth table that fills in while they are proved, and the way to the other levels. */

import { button, changeDetector, h, icon, primary, set } from "../dom";
import type { Arguments } from "../link";
import type { CircuitLevelMoves, LevelScene, PortScene } from "../scenes";
import type { Shell } from "../shell";
import { digit, redraw, table } from "./table";

export class LevelPanel {
  readonly levels = h("div.gp-bar", { role: "group", "aria-label": "Levels" });
  readonly cases = h("div.gp-cases");
  readonly banner = h("div.gp-banner.gp-bar", { role: "status" });
  private readonly isNew = changeDetector();

  /** `leaving` runs before the board changes. */
  constructor(
    private readonly shell: Shell<unknown, CircuitLevelMoves>,
    private readonly leaving: () => void,
  ) {}

  show(level: LevelScene, ports: PortScene[]): void {
    if (!this.isNew(level)) return;
    const levels = level.offered.map(({ name, title, finished }) =>
      button([finished && icon("tick"), title], () => this.send("go", { level: name }), {
        "aria-pressed": name === level.name,
      }),
    );
    redraw(this.levels, ...levels);
    set(this.levels, { hidden: !levels.length });
    const rows = level.rows.map(({ values, solved }, at) => {
      const open = button(
        [`Case ${at + 1}`, solved && icon("tick")],
        () => this.send("choose", { case: at }),
        { "aria-pressed": at === level.case, "data-solved": solved },
      );
      const cells = ports.map(({ name }) => (name in values ? digit(values[name]) : solved ? "either" : "?"));
      return [open, ...cells];
    });
    redraw(this.cases, table(["", ...ports.map((port) => port.name)], rows));
    this.showBanner(level);
  }

  private showBanner({ rows, offered, finished, name, case: current }: LevelScene): void {
    const nextCase = rows.findIndex((row) => !row.solved);
    const nextLevel = offered.find((each) => !each.finished && each.name !== name);
    const onwards = finished
      ? nextLevel && button("Next level", () => this.send("go", { level: nextLevel.name }))
      : button("Next case", () => this.send("choose", { case: nextCase }));
    redraw(
      this.banner,
      finished ? "Every case is settled: the level is done." : "This case is settled.",
      onwards && primary(onwards),
    );
    set(this.banner, { hidden: !rows[current]?.solved });
  }

  private send<Name extends "go" | "choose">(name: Name, ...args: Arguments<CircuitLevelMoves[Name]>): void {
    this.leaving();
    this.shell.link.sendAlways(name, ...args);
  }
}
