/** The lesson view has no toolbar, and a tablet has no Shift+Enter, so each code cell gets a button. */

import type { Cell } from "@jupyterlab/cells";
import { NotebookActions, type NotebookPanel } from "@jupyterlab/notebook";
import { type PanelLayout, Widget } from "@lumino/widgets";
import { h } from "../dom";
import { labButton } from "./bar";

export function addRunButtons(panel: NotebookPanel): void {
  const { content, sessionContext } = panel;
  const served = new WeakSet<Cell>();

  const add = async (cell: Cell): Promise<void> => {
    served.add(cell);
    await cell.ready;
    const run = labButton("Run", async () => {
      stop.hidden = false;
      await NotebookActions.runCells(content, [cell], sessionContext).finally(() => {
        stop.hidden = true;
      });
    });
    const stop = labButton("Stop", () => sessionContext.session?.kernel?.interrupt());
    stop.hidden = true;
    const layout = cell.layout as PanelLayout;
    const input = layout.widgets.findIndex((part) => part.hasClass("jp-Cell-inputWrapper"));
    layout.insertWidget(input + 1, new Widget({ node: h("div.gp-lab-run", {}, run, stop) }));
  };
  const addMissing = (): void => {
    for (const cell of content.widgets) if (cell.model.type === "code" && !served.has(cell)) add(cell);
  };
  addMissing();
  panel.model?.cells.changed.connect(() => queueMicrotask(addMissing), panel);
}
