/** The bar above a lesson: previous, next, the map, Hand in, and the switch to the ordinary notebook. */

import type { NotebookPanel } from "@jupyterlab/notebook";
import { BoxPanel, Widget } from "@lumino/widgets";
import { h, set } from "../dom";
import { isOfCourse, neighbour } from "./metadata";
import type { PythonStatus } from "./python";

const STATUS_WORDS: Record<PythonStatus, string> = {
  starting: "Starting the boards…",
  ready: "",
  stopped: "Python has stopped.",
  unreachable: "Jupyter has stopped. Start it again, and this page will carry on.",
};

export function labButton(label: string, press: () => void): HTMLButtonElement {
  const element = h("button.gp-lab-button", { type: "button" }, label);
  element.addEventListener("click", press);
  return element;
}

function neighbourLink(panel: NotebookPanel, side: "previous" | "next"): HTMLElement | null {
  const found = neighbour(panel, side);
  if (!found) return null;
  const word = side === "next" ? "Next" : "Previous";
  const label = `${word}: ${found.title}`;
  const text = h("span.gp-wide-only", {}, label);
  const parts = side === "next" ? [text, "›"] : ["‹", text];
  return h("a.gp-lab-button", { href: found.to, "aria-label": label, title: label }, ...parts);
}

export class Bar {
  private readonly words = h("span", { role: "status" });
  private readonly status: HTMLElement;
  private readonly restart: HTMLElement;
  private readonly view: HTMLElement;

  constructor(
    panel: NotebookPanel,
    actions: Record<"map" | "handIn" | "switchView" | "startPython", () => void>,
  ) {
    this.restart = labButton("Start it again", actions.startPython);
    this.status = h("div.gp-lab-status", {}, this.words, this.restart);
    this.view = labButton("Notebook", actions.switchView);
    set(this.view, { role: "switch", title: "Show the ordinary notebook, with its code and files" });
    const node = h(
      "nav.gp-lab-bar",
      { "aria-label": "Lesson" },
      neighbourLink(panel, "previous"),
      isOfCourse(panel) && labButton("Map", actions.map),
      neighbourLink(panel, "next"),
      h("span.gp-lab-gap"),
      labButton("Hand in", actions.handIn),
      this.view,
    );
    const widget = new Widget({ node });
    panel.contentHeader.addWidget(widget);
    BoxPanel.setStretch(widget, 1);
    panel.node.append(this.status);
  }

  showView(isLessonView: boolean): void {
    set(this.view, { "aria-checked": !isLessonView });
  }

  showStatus(status: PythonStatus): void {
    this.words.textContent = STATUS_WORDS[status];
    this.status.dataset.status = status;
    this.restart.hidden = status !== "stopped";
  }
}
