/** Truth tables, for the levels and the workshop. */

import { type Child, fill, h, rootOf } from "../dom";
import "../styles/circuit.css";

export function digit(value: boolean | null | undefined): string {
  return value === null || value === undefined ? "?" : String(Number(value));
}

/** A row that is short has its last cell stretched. */
export function table(headings: string[], rows: Child[][]): HTMLElement {
  const row = (cells: Child[]): HTMLElement => {
    const span = (at: number): number => (at === cells.length - 1 ? headings.length - at : 1);
    return h("tr", {}, ...cells.map((cell, at) => h("td", { colspan: span(at) }, cell)));
  };
  const head = h("tr", {}, ...headings.map((heading) => h("th", { scope: "col" }, heading)));
  return h("table.gp-truth", {}, h("thead", {}, head), h("tbody", {}, ...rows.map(row)));
}

/** Replace the children. If one of the old controls had the focus, the new one in its place gets it. */
export function redraw(element: HTMLElement, ...children: Child[]): void {
  const controls = (): HTMLElement[] => [...element.querySelectorAll<HTMLElement>("button, input")];
  const focused = controls().indexOf(rootOf(element).activeElement as HTMLElement);
  fill(element, ...children);
  controls()[focused]?.focus({ preventScroll: true });
}
