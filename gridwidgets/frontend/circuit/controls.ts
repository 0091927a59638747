/** What a free circuit has above its board: the formula, a switch for each port, and the choice of what to do. */

import { type Choice, choice, fill, form, h, onEnter, set, submitButton } from "../dom";
import type { CircuitMoves, CircuitScene, PortScene } from "../scenes";
import type { Shell } from "../shell";

type Setting = "0" | "1" | "free";

const MODES = [
  ["watch", "Watch"],
  ["prove", "Prove it yourself"],
  ["layouts", "Show it is open"],
] as const;
const SETTINGS = [
  ["0", "0"],
  ["1", "1"],
  ["free", "?"],
] as const;

export class Controls {
  readonly element = h("div.gp-heading");
  readonly modes = choice<string>("What to do", MODES, (mode) =>
    this.shell.link.sendAlways("set_mode", { mode }),
  );
  private readonly box = h("textarea", {
    "aria-label": "Formula",
    rows: 1,
    spellcheck: "false",
    autocapitalize: "off",
  });
  private readonly entry: HTMLElement;
  private readonly row = h("div.gp-bar.gp-ports");
  private switches = new Map<string, Choice<Setting>>();
  private given = new Map<string, boolean | null>();
  private formula: string | undefined;

  /** `leaving` runs before the board changes. */
  constructor(
    private readonly shell: Shell<unknown, CircuitMoves>,
    private readonly leaving: () => void,
  ) {
    this.entry = form("gp-entry", () => this.compile(), this.box, submitButton("Build"));
    this.box.addEventListener("input", () => this.fitBox());
    onEnter(this.box, () => this.compile());
    this.element.append(this.entry, this.row);
  }

  draw(ports: PortScene[]): void {
    this.switches = new Map();
    const labelled = ports.map(({ name, role }) => {
      const pick = (setting: Setting): void => this.fix(name, setting === "free" ? null : setting === "1");
      const control = choice<Setting>(`${role} ${name}`, SETTINGS, pick);
      this.switches.set(name, control);
      return h("span.gp-port", { "data-role": role }, h("code", {}, name), control.element);
    });
    fill(this.row, ...labelled);
  }

  show({ formula, editable, given, mode, modes }: CircuitScene): void {
    set(this.entry, { hidden: !editable });
    if (formula !== this.formula) {
      this.box.value = this.formula = formula;
      this.fitBox();
    }
    const pending = this.shell.link.unanswered("fix");
    this.given = new Map([
      ...Object.entries(given),
      ...pending.map(({ port, value }) => [port, value] as const),
    ]);
    for (const [name, control] of this.switches) {
      const value = this.given.get(name) ?? null;
      control.show(value === null ? "free" : value ? "1" : "0");
    }
    this.modes.show(mode);
    for (const each of this.modes.element.querySelectorAll("button")) {
      set(each, { hidden: !modes.includes(each.dataset.value ?? "") });
    }
  }

  toggle(port: string): void {
    this.fix(port, !this.given.get(port));
  }

  private fix(port: string, value: boolean | null): void {
    this.leaving();
    this.shell.link.sendAlways("fix", { port, value });
  }

  private compile(): void {
    this.leaving();
    this.shell.link.sendAlways("compile", { formula: this.box.value });
  }

  private fitBox(): void {
    this.box.rows = Math.min(this.box.value.split("\n").length, 5);
  }
}
