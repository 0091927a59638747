/** Keeps a notebook's boards alive: one at a time, the nearest first, and again for each new kernel. */

import type { Cell, CodeCell } from "@jupyterlab/cells";
import { NotebookActions, type NotebookPanel } from "@jupyterlab/notebook";
import type { Kernel } from "@jupyterlab/services";
import { BoardCell } from "./board-cell";
import { componentOf } from "./metadata";

const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";

/** A widget from an earlier kernel would say "model not found". Ours store a picture to fall back on. */
function forgetWidgets(panel: NotebookPanel): void {
  for (const { model } of panel.content.widgets.filter((cell) => cell.model.type === "code") as CodeCell[]) {
    for (let index = 0; index < model.outputs.length; index++) {
      const output = model.outputs.get(index).toJSON() as {
        output_type: string;
        data?: Record<string, string>;
      };
      const { [WIDGET_VIEW]: widget, ...data } = output.data ?? {};
      if (widget && data["text/html"]) model.outputs.set(index, { ...output, data });
    }
  }
}

export class Boards {
  private readonly cells = new Map<Cell, BoardCell>();
  /** Each start of Python is a new object, so work that was begun for an earlier one can tell. */
  private python: { kernel: Kernel.IKernelConnection; isBusy: boolean } | null = null;

  constructor(private readonly panel: NotebookPanel) {
    forgetWidgets(panel);
    this.findCells();
    // Moving a cell, or undoing its deletion, makes its widget anew.
    panel.model?.contentChanged.connect(() => queueMicrotask(() => this.findCells()), panel);
    NotebookActions.executionScheduled.connect((_, { cell }) => this.cells.get(cell)?.giveWay(), panel);
  }

  find(name: string): BoardCell | undefined {
    return [...this.cells.values()].find((board) => board.component.component === name);
  }

  start(kernel: Kernel.IKernelConnection): void {
    this.python = { kernel, isBusy: false };
    this.fill();
  }

  stop(): void {
    this.python = null;
    forgetWidgets(this.panel);
    for (const board of this.cells.values()) board.showPicture();
  }

  private findCells(): void {
    if (this.panel.isDisposed) return;
    for (const [cell, board] of this.cells) {
      if (!cell.isDisposed && componentOf(cell.model)) continue;
      board.dispose();
      this.cells.delete(cell);
    }
    for (const cell of this.panel.content.widgets) {
      const component = !this.cells.has(cell) && componentOf(cell.model);
      if (component) this.cells.set(cell, new BoardCell(cell as CodeCell, component, this.panel));
    }
    this.fill();
  }

  private nearestPicture(): BoardCell | undefined {
    const waiting = [...this.cells.values()].filter((board) => board.state === "picture");
    return waiting.sort((one, other) => one.distance - other.distance)[0];
  }

  private async fill(): Promise<void> {
    const { python } = this;
    if (!python || python.isBusy) return;
    const isCurrent = (): boolean => this.python === python && !this.panel.isDisposed;
    python.isBusy = true;
    try {
      for (let board = this.nearestPicture(); board && isCurrent(); board = this.nearestPicture()) {
        await board.bringAlive(python.kernel, isCurrent);
      }
    } catch (error) {
      // A restart cancels the request, and the next start fills the boards again.
      console.debug("gridproof: a board was interrupted", error);
    } finally {
      python.isBusy = false;
    }
  }
}
