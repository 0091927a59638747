/** Shows the map or Hand in over the lesson. */

import type { NotebookPanel } from "@jupyterlab/notebook";
import type { Kernel } from "@jupyterlab/services";
import { Widget } from "@lumino/widgets";
import { h, set } from "../dom";
import { labButton } from "./bar";
import type { Component } from "./metadata";
import { Outlet } from "./outlet";

export class Popup {
  private readonly dialog = h("dialog.gp-lab-popup");
  private readonly outlet: Outlet;
  private kernel: Kernel.IKernelConnection | null = null;
  private component: Component | null = null;

  constructor(panel: NotebookPanel) {
    const { dialog } = this;
    this.outlet = new Outlet(panel);
    dialog.append(labButton("Close", () => dialog.close()));
    dialog.addEventListener("click", ({ target }) => {
      if (target === dialog || (target as Element).closest("a")) dialog.close();
    });
    // A widget keeps its keys to itself, so the browser would not always see this one.
    dialog.addEventListener("keydown", ({ key }) => key === "Escape" && dialog.close(), { capture: true });
    panel.node.append(dialog);
    panel.disposed.connect(() => this.outlet.dispose());
  }

  open(label: string, component: Component): void {
    this.component = component;
    if (!this.outlet.isAttached) Widget.attach(this.outlet, this.dialog);
    this.outlet.model.clear();
    set(this.dialog, { "aria-label": label });
    this.dialog.showModal();
    this.fill();
  }

  start(kernel: Kernel.IKernelConnection): void {
    this.kernel = kernel;
    this.fill();
  }

  stop(): void {
    this.kernel = null;
    this.outlet.model.clear();
  }

  private fill(): void {
    if (!this.dialog.open || !this.kernel || !this.component) return;
    this.outlet.fill(this.kernel, this.component).catch((error) => console.debug("gridproof:", error));
  }
}
