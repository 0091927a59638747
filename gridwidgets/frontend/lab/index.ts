/** The extension for JupyterLab, Notebook 7 and JupyterLite (docs/frontend.md). */

import { ILabShell, type JupyterFrontEndPlugin } from "@jupyterlab/application";
import { INotebookTracker, type NotebookPanel } from "@jupyterlab/notebook";
import { IStateDB } from "@jupyterlab/statedb";
import { startEarly } from "./early-start";
import { Lesson } from "./lesson";
import { followLinks } from "./links";
import { isLesson } from "./metadata";
import { keepPlace } from "./place";
import { SideBars } from "./side-bars";
import "../styles/lab.css";

const plugin: JupyterFrontEndPlugin<void> = {
  id: "gridproof:lessons",
  description: "Opens gridproof's lessons with their boards alive.",
  autoStart: true,
  requires: [INotebookTracker],
  optional: [ILabShell, IStateDB],
  activate(app, notebooks: INotebookTracker, labShell: ILabShell | null, state: IStateDB | null) {
    const sideBars = labShell && state && new SideBars(labShell, state);
    const adopt = async (panel: NotebookPanel): Promise<void> => {
      // Notebook 7 has no such shell: there each notebook has a browser tab, which is not ours to close.
      followLinks(app, panel, Boolean(labShell));
      await panel.context.ready;
      if (panel.isDisposed || !isLesson(panel)) return;
      startEarly(panel, app.serviceManager).catch((error) => console.debug("gridproof:", error));
      const placed = state ? keepPlace(panel, state) : Promise.resolve();
      new Lesson(app, panel, placed, () => sideBars?.update());
    };
    notebooks.forEach(adopt);
    notebooks.widgetAdded.connect((_, panel) => adopt(panel));
  },
};

export default plugin;
