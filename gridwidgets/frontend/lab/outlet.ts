/** An output area of our own, in which Python shows one component. The notebook's file never holds it. */

import type { NotebookPanel } from "@jupyterlab/notebook";
import { OutputAreaModel, SimplifiedOutputArea } from "@jupyterlab/outputarea";
import type { Kernel } from "@jupyterlab/services";
import type { Component } from "./metadata";

// The only code that opening a notebook runs. The notebook's folder is off the path meanwhile, so a
// lessons.py that came with it is not imported.
const SHOW = `import os, sys
path = sys.path[:]
sys.path[:] = [place for place in path if place not in ("", ".", os.getcwd())]
try:
    from lessons.notebook import show_encoded
    show_encoded(request)
finally:
    sys.path[:] = path`;
// Long enough for a slow laptop to draw one board. After it, the others need not wait.
const DRAWING_MS = 3000;

/** Hex digits cannot end the string that holds them. */
function encode(component: Component): string {
  const bytes = new TextEncoder().encode(JSON.stringify(component));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class Outlet extends SimplifiedOutputArea {
  constructor(panel: NotebookPanel) {
    super({ model: new OutputAreaModel({ trusted: true }), rendermime: panel.content.rendermime });
    this.addClass("gp-outlet");
  }

  /** Rejects if the kernel goes away meanwhile. A component that Python refuses is shown as a message. */
  async fill(kernel: Kernel.IKernelConnection, component: Component): Promise<"shown" | "refused"> {
    const code = `exec(${JSON.stringify(SHOW)}, {"request": "${encode(component)}"})`;
    const future = kernel.requestExecute(
      { code, store_history: false, stop_on_error: false, allow_stdin: false },
      false,
    );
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
