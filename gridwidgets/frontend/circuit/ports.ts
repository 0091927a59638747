/** The workshop's ports: what the selected square is, and a box for each port's name. */

import { bar, changeDetector, choice, field, h, iconButton, set, write } from "../dom";
import type { PortScene, WorkshopMoves, WorkshopScene } from "../scenes";
import type { Shell } from "../shell";
import { redraw } from "./table";

const ROLES = [
  ["none", "Not a port"],
  ["input", "Input"],
  ["output", "Output"],
] as const;

export class PortEditor {
  readonly element = h("div.gp-stack");
  selected: string | undefined;
  private readonly caption = h("strong");
  private readonly roles = choice<string>("The selected square", ROLES, (role) => this.setRole(role));
  private readonly selection = bar(this.caption, this.roles.element);
  private readonly boxes = h("div.gp-bar", { role: "group", "aria-label": "Ports" });
  private readonly areNewPorts = changeDetector();
  /** The square whose name is to be typed next, as soon as it has a box. */
  private naming: string | undefined;

  /** `named` runs when Enter finishes a name. */
  constructor(
    private readonly shell: Shell<WorkshopScene, WorkshopMoves>,
    private readonly named: (square: string) => void,
  ) {
    this.element.append(this.selection, this.boxes);
  }

  /** Make the selected square a port, ready to be named, or make it plain again. */
  setRole(role: string): void {
    const [square, port] = [this.selected, this.selectedPort];
    if (!square) return;
    this.naming = role === "none" ? undefined : square;
    if (role === (port?.role ?? "none")) this.shell.refresh();
    else if (port && role === "none") this.shell.link.send("remove_port", { name: port.name });
    else this.shell.link.send("add_port", { square, role });
  }

  get selectedPort(): PortScene | undefined {
    return this.shell.link.scene.ports.find((port) => port.square === this.selected);
  }

  show(ports: PortScene[]): void {
    const { pending, scene } = this.shell.link;
    set(this.selection, { hidden: !this.selected });
    write(this.caption, this.selected ?? "");
    if (pending.length) return;
    this.roles.show(this.selectedPort?.role ?? "none");
    // A refused name must go back to what it was, so a notice redraws the boxes too.
    if (this.areNewPorts([ports, scene.link.notice]))
      redraw(this.boxes, ...ports.map((port) => this.box(port)));
    const box = this.boxes.querySelectorAll("input")[ports.findIndex((port) => port.square === this.naming)];
    this.naming = undefined;
    box?.focus({ preventScroll: true });
    box?.select();
  }

  private box({ name, square, role }: PortScene): HTMLElement {
    const { link } = this.shell;
    const box = h("input.gp-name", { type: "text", value: name, autocapitalize: "off", spellcheck: "false" });
    box.addEventListener("change", () => link.send("rename", { old: name, new: box.value }));
    // Leaving the box sends its change.
    box.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      this.named(square);
    });
    const remove = iconButton("bin", `Remove ${name}`, () => link.send("remove_port", { name }));
    return h("span.gp-port", {}, field(`${role} ${square}`, box), remove);
  }
}
