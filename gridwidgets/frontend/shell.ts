/** What surrounds every widget: its card, theme, notices and live region, and a fence against JupyterLab's keys. */

import type { AnyWidget } from "@anywidget/types";
import { bar, button, changeDetector, fill, h, icon, rootOf, set, write } from "./dom";
import { reconnectIfLate } from "./late";
import { Link } from "./link";
import "./styles/shell.css";

const LINK_NOTICES = {
  live: "",
  waiting: "Waiting for Python. Your moves are kept, and count as soon as it answers.",
  dead: "Python has restarted, so this board has stopped. Run this cell again to go on.",
  kept: "Python has stopped. This browser keeps your moves. Run this cell again, and they will count.",
};

/** Builds a view in `shell.body`, and returns the function that brings it up to date. */
export type Mount<Scene, Moves> = (shell: Shell<Scene, Moves>) => (scene: Scene) => void;

/** The default export of an entry file. */
export function defineWidget<Scene, Moves>(label: string, mount: Mount<Scene, Moves>): AnyWidget {
  return () => {
    let link: Link<Scene, Moves>;
    return {
      initialize({ model, signal }) {
        link = new Link(model, signal);
        reconnectIfLate(model);
      },
      render({ el, signal }) {
        new Shell(link, el, signal, label).start(mount);
      },
    };
  };
}

export class Shell<Scene = unknown, Moves = object> {
  readonly root: HTMLElement;
  readonly body = h("div.gp-content");
  private readonly notice = h("p.gp-notice", { role: "alert", hidden: true });
  private readonly fault = h("p.gp-notice.gp-fault", { role: "alert", hidden: true });
  private readonly waysBack = bar();
  private readonly areNewWays = changeDetector();
  private readonly voice = h("p.gp-spoken", { role: "status", "aria-live": "polite" });
  private dark: boolean | null = null;
  private update: () => void = () => {};

  constructor(
    readonly link: Link<Scene, Moves>,
    readonly host: HTMLElement,
    readonly signal: AbortSignal,
    label: string,
  ) {
    this.root = h("div.gp", { role: "group", "aria-label": label, tabindex: -1 });
    this.waysBack.classList.add("gp-ways-back");
    this.root.append(this.body, this.waysBack, this.notice, this.fault, this.voice);
    host.classList.add("gp-host");
    host.append(this.root);
    this.fence();
    this.followTheme();
  }

  start(mount: Mount<Scene, Moves>): void {
    const show = mount(this);
    this.update = () => show(this.link.scene);
    this.link.addEventListener("change", () => this.refresh(), { signal: this.signal });
    this.watch("changes", () => set(this.root, { "data-saved": this.link.isSaved }));
    this.refresh();
  }

  /** Bring the view up to date. Call it after changing anything that only this view knows. */
  refresh(): void {
    const { scene, status, pending } = this.link;
    const hadFocus = this.root.contains(rootOf(this.root).activeElement);
    this.update();
    this.showWaysBack(scene.link.waysBack);
    const isNews = scene.link.notice !== this.notice.textContent;
    write(
      this.notice,
      LINK_NOTICES[status === "dead" && this.link.takesMoves ? "kept" : status] || scene.link.notice,
    );
    if (hadFocus && isNews && status === "live") this.notice.scrollIntoView({ block: "nearest" });
    write(this.fault, scene.link.fault && `That move failed in Python. ${scene.link.fault}`);
    set(this.root, { "data-link": status, "data-pending": pending.length, "data-saved": this.link.isSaved });
    // If the focused control has gone, the next key must not fall through to the notebook.
    const focused = rootOf(this.root).activeElement;
    if (hadFocus && (!this.root.contains(focused) || focused?.closest("[hidden]"))) {
      this.root.focus({ preventScroll: true });
    }
  }

  /** Notices go at the foot of the card, unless a tall view has a place nearer to its controls. */
  putNoticesAfter(element: HTMLElement): void {
    element.after(this.notice, this.fault);
  }

  /** Tell a screen reader. */
  say(text: string): void {
    this.voice.replaceChildren(h("span", {}, text));
  }

  get isFullScreen(): boolean {
    return rootOf(this.root).fullscreenElement === this.root;
  }

  setFullScreen(on: boolean): void {
    if (on) this.root.requestFullscreen().catch(() => this.say("The browser refused full screen."));
    else if (this.isFullScreen) document.exitFullscreen();
  }

  /** Override the notebook's theme, or follow it again with null. */
  setDark(dark: boolean | null): void {
    if (dark === this.dark) return;
    this.dark = dark;
    this.applyTheme();
  }

  /** Run `react` now, and whenever Python changes this trait. */
  watch<Value>(trait: string, react: (value: Value) => void): void {
    const { model } = this.link;
    const run = (): void => react(model.get(trait));
    model.on(`change:${trait}`, run);
    this.signal.addEventListener("abort", () => model.off(`change:${trait}`, run));
    run();
  }

  private showWaysBack(ways: Record<string, string>): void {
    if (!this.areNewWays(ways)) return;
    const link = this.link as Link<Scene, Record<string, object>>;
    const buttons = Object.entries(ways).map(([move, label]) =>
      button([icon("undo"), label], () => link.send(move)),
    );
    fill(this.waysBack, ...buttons);
    set(this.waysBack, { hidden: !buttons.length });
  }

  private fence(): void {
    this.root.addEventListener("keydown", (event) => {
      const command = event.ctrlKey || event.metaKey;
      const runsCell = event.key === "Enter" && (event.shiftKey || event.altKey || command);
      if (!runsCell && !(command && event.key.toLowerCase() === "s")) event.stopPropagation();
    });
    this.root.addEventListener("contextmenu", (event) => event.stopPropagation());
  }

  private followTheme(): void {
    const observer = new MutationObserver(() => this.applyTheme());
    observer.observe(document.body, { attributeFilter: ["data-jp-theme-light", "data-vscode-theme-kind"] });
    this.signal.addEventListener("abort", () => observer.disconnect());
    this.applyTheme();
  }

  private applyTheme(): void {
    const { jpThemeLight, vscodeThemeKind } = document.body.dataset;
    const dark = this.dark ?? (jpThemeLight === "false" || vscodeThemeKind === "vscode-dark");
    set(this.root, { "data-theme": dark ? "dark" : "light" });
    this.root.dispatchEvent(new Event("gp-theme"));
  }
}
