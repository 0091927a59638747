/**
 * Jupyter makes three requests before it starts a kernel, and each waits while the cells are drawn.
 * Started at once, Python loads our code meanwhile, and Jupyter then finds it by the notebook's path.
 */

import type { NotebookPanel } from "@jupyterlab/notebook";
import type { ServiceManager } from "@jupyterlab/services";
import { IMPORTS } from "./requests";

export async function startEarly(panel: NotebookPanel, services: ServiceManager.IManager): Promise<void> {
  const { sessionContext, model } = panel;
  const { path, name, type, kernelPreference, session } = sessionContext;
  const kernel = services.kernelspecs.specs?.kernelspecs[model?.defaultKernelName ?? ""];
  if (!kernel || session || kernelPreference.shouldStart === false) return;
  if ([...services.sessions.running()].some((running) => running.path === path)) return;
  const early = await services.sessions.startNew(
    { path, name, type, kernel: { name: kernel.name } },
    { kernelConnectionOptions: { handleComms: false } },
  );
  try {
    const imported = early.kernel?.requestExecute(IMPORTS).done;
    await Promise.all([imported, sessionContext.initialize()]);
    // On a slow server Jupyter may have looked too soon, and started another.
    if (sessionContext.session && sessionContext.session.id !== early.id) await early.shutdown();
  } finally {
    early.dispose();
  }
}
