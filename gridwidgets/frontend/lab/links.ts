/** Opens the lessons that the bar, the map and the doors link to. Jupyter follows no link inside a widget. */

import type { JupyterFrontEnd } from "@jupyterlab/application";
import { PathExt } from "@jupyterlab/coreutils";
import type { NotebookPanel } from "@jupyterlab/notebook";
import { LESSON_VIEW } from "./fence";
import { isSibling } from "./metadata";

/** With `turnsPage`, the lesson view closes behind the learner, so that twelve lessons need one Python. */
export function followLinks(app: JupyterFrontEnd, panel: NotebookPanel, turnsPage: boolean): void {
  panel.node.addEventListener("click", async (event) => {
    const name = (event.target as Element).closest(".gp a, .gp-lab-bar a")?.getAttribute("href") ?? "";
    if (!isSibling(name)) return;
    event.preventDefault();
    const path = PathExt.join(PathExt.dirname(panel.context.path), name);
    const opened: NotebookPanel | undefined = await app.commands.execute("docmanager:open", { path });
    if (!turnsPage || !opened || opened === panel) return;
    await opened.sessionContext?.ready;
    await close(panel);
  });
}

async function close(panel: NotebookPanel): Promise<void> {
  if (panel.isDisposed || panel.isVisible || !panel.hasClass(LESSON_VIEW)) return;
  const { context, sessionContext, node } = panel;
  const isDrafting = [...node.querySelectorAll<HTMLTextAreaElement>(".gp textarea")].some((box) => box.value);
  const isWorking = sessionContext.session?.kernel?.status === "busy";
  if (isDrafting || isWorking || node.querySelector(".gp:not([data-saved])")) return;
  if (context.model.dirty) await context.save();
  await sessionContext.shutdown();
  panel.dispose();
}
