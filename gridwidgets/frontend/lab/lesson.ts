/** One open lesson or homework: its boards, its bar, and the switch between lesson view and notebook. */

import type { JupyterFrontEnd } from "@jupyterlab/application";
import type { MarkdownCell } from "@jupyterlab/cells";
import type { NotebookPanel } from "@jupyterlab/notebook";
import { Bar } from "./bar";
import { Boards } from "./boards";
import { fence, LESSON_VIEW } from "./fence";
import type { Component } from "./metadata";
import { Popup } from "./popup";
import { Python } from "./python";
import { addRunButtons } from "./run-buttons";

export class Lesson {
  private readonly bar: Bar;

  /** Boards wait until the notebook is `placed`, since those in view come first. */
  constructor(
    app: JupyterFrontEnd,
    private readonly panel: NotebookPanel,
    placed: Promise<void>,
    private readonly viewChanged: () => void,
  ) {
    const boards = new Boards(panel);
    const popup = new Popup(panel);
    const handIn = (): Component => boards.find("hand-in")?.component ?? { component: "hand-in" };
    this.bar = new Bar(panel, {
      map: () => popup.open("Map", { component: "map" }),
      handIn: () => popup.open("Hand in", handIn()),
      switchView: () => this.setView(!panel.hasClass(LESSON_VIEW)),
      startPython: () => python.startAgain(),
    });
    const python = new Python(panel, app.serviceManager, {
      started: (kernel) => {
        popup.start(kernel);
        placed.then(() => boards.start(kernel));
      },
      ended: () => {
        popup.stop();
        boards.stop();
      },
      status: (status) => this.bar.showStatus(status),
    });
    fence(panel);
    addRunButtons(panel);
    stayClean(panel);
    this.setView(sessionStorage.getItem(this.viewKey) !== "notebook");
  }

  /** The choice outlasts a reload, but the next learner at this computer starts in the lesson view. */
  private get viewKey(): string {
    return `gridproof-view:${this.panel.context.path}`;
  }

  private setView(isLessonView: boolean): void {
    const { panel } = this;
    sessionStorage.setItem(this.viewKey, isLessonView ? "lesson" : "notebook");
    panel.toggleClass(LESSON_VIEW, isLessonView);
    panel.toolbar.setHidden(isLessonView);
    this.bar.showView(isLessonView);
    for (const cell of isLessonView ? panel.content.widgets : []) {
      if (cell.model.type === "markdown") (cell as MarkdownCell).rendered = true;
    }
    this.viewChanged();
  }
}

/** Jupyter notes the kernel in the metadata. That alone must not make it ask "Save your work?". */
function stayClean({ model }: NotebookPanel): void {
  if (!model) return;
  const written = (): string => {
    const { kernelspec: _kernel, language_info: _language, ...metadata } = model.metadata;
    const cells = [...model.cells].map((cell) => [cell.type, cell.sharedModel.getSource(), cell.metadata]);
    return JSON.stringify([metadata, cells]);
  };
  const opened = written();
  const clean = (): void => {
    if (!model.isDisposed && written() === opened) model.dirty = false;
  };
  model.metadataChanged.connect(() => setTimeout(clean));
  clean();
}
