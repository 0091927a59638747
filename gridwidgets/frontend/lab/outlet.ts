/** An output area of our own, in which Python shows one component. The notebook's file never holds it. */

import type { NotebookPanel } from "@jupyterlab/notebook";
import { OutputAreaModel, SimplifiedOutputArea } from "@jupyterlab/outputarea";
import type { Kernel } from "@jupyterlab/services";
import type { Component } from "./metadata";
import { showing } from "./requests";

// Long enough for a slow laptop to draw one board. After it, the others need not wait.
const DRAWING_MS = 3000;

export class Outlet extends SimplifiedOutputArea {
  constructor(panel: NotebookPanel) {
    super({ model: new OutputAreaModel({ trusted: true }), rendermime: panel.content.rendermime });
    this.addClass("gp-outlet");
  }

  /** Rejects if the kernel goes away meanwhile. A component that Python refuses is shown as a message. */
  async fill(kernel: Kernel.IKernelConnection, component: Component): Promise<"shown" | "refused"> {
    const future = kernel.requestExecute(showing(component), false);
    this.future = future;
    const { content } = await future.done;
    if (content.status === "ok") return "shown";
    // A learner's own cell failed just ahead of us in the queue.
    if (content.status !== "error") return this.fill(kernel, component);
    this.model.clear();
    this.model.add({
      output_type: "stream",
      name: "stderr",
      text: `This cannot be shown. ${content.evalue}`,
    });
    return "refused";
  }

  /** Resolves when the view is in the page. */
  drawn(): Promise<void> {
    return new Promise((resolve) => {
      const finish = (): void => {
        observer.disconnect();
        resolve();
      };
      const check = (): void => void (this.node.querySelector(".gp") && finish());
      const observer = new MutationObserver(check);
      observer.observe(this.node, { childList: true, subtree: true });
      setTimeout(finish, DRAWING_MS);
      check();
    });
  }
}
