/**
 * Jupyter makes three requests before it starts a kernel, and each waits while the cells are drawn.
 * Started at once, Python loads our code meanwhile, and Jupyter then finds it by the notebook's path.
 */

import { PageConfig } from "@jupyterlab/coreutils";
import type { NotebookPanel } from "@jupyterlab/notebook";
import { type ServiceManager, SessionAPI } from "@jupyterlab/services";
import { IMPORTS } from "./requests";

export async function startEarly(panel: NotebookPanel, services: ServiceManager.IManager): Promise<void> {
  const { sessionContext, model } = panel;
  const { path, name, type, kernelPreference, session } = sessionContext;
  const kernel = services.kernelspecs.specs?.kernelspecs[model?.defaultKernelName ?? ""];
  // JupyterLite has no server to ask.
  const hasServer = Boolean(PageConfig.getOption("serverRoot"));
  if (!hasServer || !kernel || session || kernelPreference.shouldStart === false) return;
  if ([...services.sessions.running()].some((running) => running.path === path)) return;

  // The session manager's own method waits for a timer, and timers wait for the drawing too.
  const options = { path, name, type, kernel: { name: kernel.name } };
  const early = await SessionAPI.startSession(options, services.serverSettings);
  if (!early.kernel) return;
  const connection = services.kernels.connectTo({ model: early.kernel, handleComms: false });
  try {
    await Promise.all([connection.requestExecute(IMPORTS).done, sessionContext.initialize()]);
  } finally {
    connection.dispose();
  }
  // On a slow server Jupyter may have looked too soon, and started another.
  const used = panel.isDisposed ? null : sessionContext.session;
  if (used && used.id !== early.id) await services.sessions.shutdown(early.id);
}
