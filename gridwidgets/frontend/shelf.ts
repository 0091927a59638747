/** The list of all saved work, from which any piece can be opened. */

import { button, changeDetector, drawerButton, fill, h, icon } from "./dom";
import { showGuests } from "./guest";
import type { HandInMoves, PieceScene } from "./scenes";
import type { Shell } from "./shell";

export class Shelf {
  readonly drawer = h("div.gp-drawer");
  readonly opener = drawerButton("My saved work", this.drawer);
  private readonly isNew = changeDetector();

  constructor(private readonly shell: Shell<unknown, HandInMoves>) {
    this.opener.addEventListener("click", () => this.drawer.hidden || shell.link.send("look"));
    showGuests(shell);
  }

  show(pieces: PieceScene[] | null): void {
    if (!this.isNew(pieces) || !pieces) return;
    const list = h("ol.gp-shelf", { "aria-label": "Saved work" }, ...pieces.map((piece) => this.row(piece)));
    fill(this.drawer, pieces.length ? list : h("p", {}, "Nothing is saved in this folder yet."));
  }

  private row({ key, title, state, when }: PieceScene): HTMLElement {
    const verb = state === "earlier version" ? "Go back to it" : "Open";
    const resume = (): void => {
      this.shell.link.send("resume", { key });
      this.opener.click();
    };
    return h(
      "li",
      {},
      h("span", {}, title, " ", state === "finished" && icon("tick")),
      h("span.gp-help", {}, `${state} · ${when}`),
      button(verb, resume, { "aria-label": `${verb}: ${title}, ${state}` }),
    );
  }
}
