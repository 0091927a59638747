/** What a notebook's metadata says. Anyone may have written it, so nothing is taken on trust. */

import type { ICellModel } from "@jupyterlab/cells";
import type { NotebookPanel } from "@jupyterlab/notebook";

/** Names one of our components. Python checks the rest (lessons/components.py). */
export type Component = { component: string };
export type Neighbour = { to: string; title: string };

const KEY = "gridproof";

/** A notebook in the same folder. It cannot be an address. */
export const isSibling = (name: string): boolean => /^[\w-]+\.ipynb$/.test(name);

export function isLesson(panel: NotebookPanel): boolean {
  return (
    Boolean(panel.model?.getMetadata(KEY)) || panel.content.widgets.some((cell) => componentOf(cell.model))
  );
}

/** A lesson of the course has a map. A homework has not. */
export function isOfCourse(panel: NotebookPanel): boolean {
  return Boolean(panel.model?.getMetadata(KEY)?.lesson);
}

export function neighbour(panel: NotebookPanel, side: "previous" | "next"): Neighbour | null {
  const { to, title } = panel.model?.getMetadata(KEY)?.[side] ?? {};
  return typeof to === "string" && typeof title === "string" && isSibling(to) ? { to, title } : null;
}

/** A cell whose code has been rewritten no longer stands for its component. */
export function componentOf(cell: ICellModel): Component | null {
  const { show, source } = cell.getMetadata(KEY) ?? {};
  if (cell.type !== "code" || typeof show?.component !== "string") return null;
  return typeof source !== "string" || source.trim() === cell.sharedModel.getSource().trim() ? show : null;
}
