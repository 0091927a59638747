/** A cell that stands for a component. It shows its stored picture, or the live board, or what it was run to give. */

import type { CodeCell } from "@jupyterlab/cells";
import type { NotebookPanel } from "@jupyterlab/notebook";
import type { Kernel } from "@jupyterlab/services";
import type { PanelLayout } from "@lumino/widgets";
import type { Component } from "./metadata";
import { Outlet } from "./outlet";

type State = "picture" | "live" | "refused" | "run";

export class BoardCell {
  private readonly outlet: Outlet;

  constructor(
    readonly cell: CodeCell,
    readonly component: Component,
    private readonly panel: NotebookPanel,
  ) {
    this.outlet = new Outlet(panel);
    cell.ready.then(() => this.outlet.isDisposed || (cell.layout as PanelLayout).addWidget(this.outlet));
    this.showPicture();
  }

  get state(): State {
    return this.cell.node.dataset.gpBoard as State;
  }

  private set state(state: State) {
    this.cell.node.dataset.gpBoard = state;
  }

  /** Pixels from the part of the notebook that is in view. A cell that is not laid out yet is far away. */
  get distance(): number {
    const [box, view] = [this.cell.node.getBoundingClientRect(), this.panel.node.getBoundingClientRect()];
    return box.height ? Math.max(0, box.top - view.bottom, view.top - box.bottom) : Number.MAX_VALUE;
  }

  showPicture(): void {
    this.outlet.model.clear();
    this.state = "picture";
  }

  async bringAlive(kernel: Kernel.IKernelConnection, isCurrent: () => boolean): Promise<void> {
    const outcome = await this.outlet.fill(kernel, this.component);
    if (outcome === "shown" && this.distance === 0) await this.outlet.drawn();
    if (this.state === "run") this.outlet.model.clear();
    else if (isCurrent() && !this.outlet.isDisposed) this.state = outcome === "shown" ? "live" : "refused";
  }

  /** The learner has run the cell, so its own output takes over. */
  giveWay(): void {
    this.outlet.model.clear();
    this.state = "run";
  }

  dispose(): void {
    this.outlet.dispose();
    delete this.cell.node.dataset.gpBoard;
  }
}
