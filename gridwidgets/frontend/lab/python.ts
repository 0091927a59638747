/** Tells when a notebook's Python starts and stops, and starts another when a stopped server comes back. */

import { Dialog } from "@jupyterlab/apputils";
import type { NotebookPanel } from "@jupyterlab/notebook";
import { type Kernel, KernelAPI, ServerConnection, type ServiceManager } from "@jupyterlab/services";

const LOOK_EVERY_MS = 1000;
// A server ends its kernels first, and answers for a little longer.
const LOOKS_AT_A_LIVE_SERVER = 15;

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
  private isWatching = false;
  private isServerDown = false;

  constructor(
    private readonly panel: NotebookPanel,
    private readonly services: ServiceManager.IManager,
    private readonly listener: Listener,
  ) {
    const session = panel.sessionContext;
    session.statusChanged.connect((_, status) => this.follow(status), panel);
    session.kernelChanged.connect(() => this.follow(), panel);
    session.connectionStatusChanged.connect(() => this.watchServer(), panel);
    stopConnectionDialogs(panel);
    listener.status("starting");
    session.ready.then(() => this.follow());
  }

  private get kernel(): Kernel.IKernelConnection | null {
    return this.panel.sessionContext.session?.kernel ?? null;
  }

  async startAgain(): Promise<void> {
    this.listener.status("starting");
    const name = this.name ?? this.services.kernelspecs.specs?.default;
    await this.panel.sessionContext.changeKernel({ name });
  }

  private follow(status = this.kernel?.status): void {
    const { kernel, listener } = this;
    if (!kernel && this.panel.sessionContext.kernelDisplayStatus === "initializing") return;
    if (!kernel || status === "dead") {
      // The boards stay as they are: they may hold lines that were never sent.
      if (!this.isServerDown) listener.status("stopped");
      this.watchServer();
      return;
    }
    const isRestarting = status === "restarting" || status === "autorestarting";
    if (this.running && (isRestarting || kernel !== this.running)) {
      this.running = null;
      listener.ended();
      listener.status("starting");
    }
    if (!this.running && (status === "idle" || status === "busy")) {
      [this.running, this.name] = [kernel, kernel.name];
      listener.started(kernel);
      listener.status("ready");
    }
  }

  /** A kernel that someone shut down stays down. One that went with its server is replaced. */
  private async watchServer(): Promise<void> {
    if (this.isWatching || !this.running) return;
    this.isWatching = true;
    for (let looks = 0; this.isServerDown || looks < LOOKS_AT_A_LIVE_SERVER; looks++) {
      await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
      if (this.panel.isDisposed || !(this.isServerDown || this.kernel?.connectionStatus !== "connected"))
        break;
      await this.lookForServer().catch((error) => console.debug("gridproof: the server refused", error));
    }
    this.isWatching = false;
  }

  private async lookForServer(): Promise<void> {
    const kernels = await KernelAPI.listRunning(this.services.serverSettings).catch((error) => {
      // A proxy answers for a server that is down.
      if (error instanceof ServerConnection.ResponseError && error.response.status < 500) throw error;
      return null;
    });
    if (kernels && !this.isServerDown) return;
    this.isServerDown = !kernels;
    if (!kernels) return this.listener.status("unreachable");
    await this.services.sessions.refreshRunning();
    if (!kernels.some(({ id }) => id === this.kernel?.id)) return this.startAgain();
    await this.kernel?.reconnect();
    this.listener.status("ready");
  }
}

/** It would take the keys from a line that is being typed, so it never opens. Our status says the same. */
function stopConnectionDialogs(panel: NotebookPanel): void {
  Dialog.tracker.widgetAdded.connect((_, dialog) => {
    const isIt = dialog.node.textContent?.includes("A connection to the Jupyter server could not");
    if (isIt && panel.isVisible) queueMicrotask(() => dialog.reject());
  }, panel);
}
