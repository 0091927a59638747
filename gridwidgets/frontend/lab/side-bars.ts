/** JupyterLab's side bars go while a lesson view is in front, and come back for anything else. */

import type { ILabShell } from "@jupyterlab/application";
import type { IStateDB } from "@jupyterlab/statedb";
import { LESSON_VIEW } from "./fence";

// In a narrower window the file browser would leave no room for a board.
const ROOM_FOR_FILES = 800;
const KEY = "gridproof-side-bars:hidden";

export class SideBars {
  private areHidden = false;
  private readonly restored: Promise<void>;

  constructor(
    private readonly shell: ILabShell,
    private readonly state: IStateDB,
  ) {
    // Jupyter's saved layout keeps the bars hidden, so we must remember that it was our doing.
    this.restored = Promise.all([state.fetch(KEY), shell.restored]).then(([hidden]) => {
      this.areHidden = hidden === true;
    });
    this.update();
    shell.currentChanged.connect(() => this.update());
  }

  async update(): Promise<void> {
    const { shell } = this;
    // Restoring the layout would undo anything earlier.
    await this.restored;
    const hide = Boolean(shell.currentWidget?.hasClass(LESSON_VIEW));
    if (!hide && !this.areHidden) return;
    this.areHidden = hide;
    this.state.save(KEY, hide);
    if (hide) {
      shell.collapseLeft();
      shell.collapseRight();
    } else if (innerWidth >= ROOM_FOR_FILES) {
      shell.expandLeft();
    }
    for (const side of ["left", "right"] as const) {
      if (shell.isSideTabBarVisible(side) === hide) shell.toggleSideTabBarVisibility(side);
    }
  }
}
