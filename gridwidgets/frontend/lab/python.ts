/** Tells when a notebook's Python starts and stops, and starts another when a stopped server comes back. */

import { Dialog } from "@jupyterlab/apputils";
import type { NotebookPanel } from "@jupyterlab/notebook";
import type { Kernel, ServiceManager } from "@jupyterlab/services";

const LOOK_EVERY_MS = 1000;

export type PythonStatus = "starting" | "ready" | "stopped" | "unreachable";

interface Listener {
  started(kernel: Kernel.IKernelConnection): void;
  /** The widgets of the last kernel are gone for good. */
  ended(): void;
  status(status: PythonStatus): void;
}

export class Python {
  private running: Kernel.IKernelConnection | null = null;
  private name: string | undefined;
  private serverWasDown = false;

  constructor(
    private readonly panel: NotebookPanel,
    private readonly services: ServiceManager.IManager,
    private readonly listener: Listener,
  ) {
    const session = panel.sessionContext;
    session.statusChanged.connect((_, status) => this.follow(status), panel);
    session.kernelChanged.connect(() => this.follow(), panel);
    listener.status("starting");
    session.ready.then(() => {
      this.follow();
      this.watchServer();
    });
  }

  get kernel(): Kernel.IKernelConnection | null {
    return this.panel.sessionContext.session?.kernel ?? null;
  }

  async startAgain(): Promise<void> {
    this.listener.status("starting");
    await this.panel.sessionContext.changeKernel({
      name: this.name ?? this.services.kernelspecs.specs?.default,
    });
  }

  private follow(status = this.kernel?.status): void {
    const { kernel } = this;
    if (!kernel || status === "dead") {
      // The boards stay as they are: they may hold lines that were never sent.
      this.listener.status(this.serverWasDown ? "unreachable" : "stopped");
      return;
    }
    const isRestarting = status === "restarting" || status === "autorestarting";
    if (this.running && (isRestarting || kernel !== this.running)) {
      this.running = null;
      this.listener.ended();
      this.listener.status("starting");
    }
    if (!this.running && (status === "idle" || status === "busy")) {
      [this.running, this.name] = [kernel, kernel.name];
      this.listener.started(kernel);
      this.listener.status("ready");
    }
  }

  /** A kernel that someone shut down stays down. One that went with its server is replaced. */
  private async watchServer(): Promise<void> {
    while (!this.panel.isDisposed) {
      if (this.serverWasDown || this.kernel?.connectionStatus !== "connected") {
        await this.lookForServer().catch(() => {
          this.serverWasDown = true;
          this.listener.status("unreachable");
        });
      }
      await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
    }
  }

  private async lookForServer(): Promise<void> {
    await this.services.kernels.refreshRunning();
    if (!this.serverWasDown) return;
    await this.services.sessions.refreshRunning();
    const { kernel } = this;
    if (kernel && [...this.services.kernels.running()].some(({ id }) => id === kernel.id)) {
      await kernel.reconnect();
      this.listener.status("ready");
    } else {
      await this.startAgain();
    }
    this.serverWasDown = false;
    Dialog.tracker.forEach((dialog) => {
      if (dialog.node.textContent?.includes("Server Connection Error")) dialog.reject();
    });
  }
}
