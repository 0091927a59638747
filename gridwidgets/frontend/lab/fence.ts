/** In the lesson view, no stray key or click reaches Jupyter's editing commands. */

import type { NotebookPanel } from "@jupyterlab/notebook";

export const LESSON_VIEW = "gp-lesson-view";
// Lumino honours this on the focused element itself. Unlike stopping the event, it lets the board have it.
const NO_SHORTCUTS = "data-lm-suppress-shortcuts";
const OWN_CELL = ".jp-CodeCell:not([data-gp-board])";

function isForJupyter(event: KeyboardEvent, target: Element): boolean {
  const command = event.ctrlKey || event.metaKey;
  if (command && event.key.toLowerCase() === "s") return true;
  const runs = event.key === "Enter" && (event.shiftKey || command);
  return Boolean(target.closest(runs ? OWN_CELL : `${OWN_CELL} .cm-editor`));
}

/** Someone who starts typing a proof without clicking first means the box in view, or else the next. */
function focusProofBox(panel: NotebookPanel): void {
  const view = panel.content.node.getBoundingClientRect();
  const cards = [...panel.content.node.querySelectorAll(".gp:has(textarea)")].filter(
    (card) => card.getBoundingClientRect().bottom > view.top,
  );
  const card = cards.find((each) => !each.hasAttribute("data-finished"));
  const box = [...(card?.querySelectorAll("textarea") ?? [])].find((each) => each.offsetParent);
  if (!box) return;
  card?.scrollIntoView({ block: "nearest" });
  box.focus();
}

export function fence(panel: NotebookPanel): void {
  const isOn = (): boolean => panel.hasClass(LESSON_VIEW);
  const onKey = (event: KeyboardEvent): void => {
    const target = event.target as Element;
    const isHere = panel.node.contains(target) || (target === document.body && panel.isVisible);
    // A board's keys are its own in the ordinary notebook too.
    if (!isHere || !(isOn() || target.closest(".gp-outlet")) || isForJupyter(event, target)) return;
    target.setAttribute(NO_SHORTCUTS, "true");
    setTimeout(() => target.removeAttribute(NO_SHORTCUTS));
    const isLetter = /^\S$/u.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey);
    if (isLetter && !target.closest(".gp, dialog, input, textarea, select")) focusProofBox(panel);
  };
  // On the window, because Notebook 7 takes keys before they reach the notebook.
  addEventListener("keydown", onKey, { capture: true });
  panel.disposed.connect(() => removeEventListener("keydown", onKey, { capture: true }));

  const onDoubleClick = (event: Event): void => {
    if (isOn() && (event.target as Element).closest(".jp-MarkdownCell")) event.stopPropagation();
  };
  panel.node.addEventListener("dblclick", onDoubleClick, { capture: true });
  panel.node.addEventListener("contextmenu", (event) => isOn() && event.stopPropagation());
}
