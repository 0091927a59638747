/** The rows of a given proof. A row is a line to read, a line to choose, or a gap to write in. */

import {
  button,
  type Child,
  changeDetector,
  fill,
  form,
  h,
  icon,
  onEnter,
  rootOf,
  set,
  submitButton,
  write,
} from "../dom";
import { BLANK, canConfirm, offerIn, suggestionBox, withoutRemark } from "../proof/suggestion";
import type { RowScene } from "../scenes";

export interface RowActions {
  look(row: RowScene | undefined): void;
  write(gap: number, text: string): void;
  /** The button beside a row, if it has one. */
  offer(row: RowScene): { label: string; name: string; press(): void } | undefined;
}

export class RowList {
  readonly element: HTMLElement;
  /** Gaps outlive an update, so that neither the focus nor half a typed line is lost. */
  private readonly gaps = new Map<number, Gap>();
  private readonly areNew = changeDetector();

  constructor(
    label: string,
    private readonly actions: RowActions,
    private readonly numbered = true,
  ) {
    this.element = h("ol.gp-lines.gp-given", { "aria-label": label });
    this.element.addEventListener("pointerleave", () => actions.look(undefined));
  }

  show(rows: RowScene[]): void {
    if (!this.areNew(rows)) return;
    const focused = rootOf(this.element).activeElement as HTMLElement | null;
    const place = [...this.element.children].findIndex((item) => item.contains(focused));
    for (const gap of this.gaps.keys()) if (!rows.some((row) => row.gap === gap)) this.gaps.delete(gap);
    fill(this.element, ...rows.map((row) => this.item(row)));
    set(this.element, { hidden: !rows.length });
    if (place < 0) return;
    const near = this.element.children[Math.min(place, rows.length - 1)];
    const next = focused?.isConnected
      ? focused
      : (this.element.querySelector("input") ?? near?.querySelector("button"));
    next?.focus({ preventScroll: true });
  }

  /** Add a word to the gap that is being written, or else to the first that is not right yet. */
  insert(word: string): void {
    const gaps = [...this.gaps.values()];
    (gaps.find((gap) => gap.isBeingWritten) ?? gaps.find((gap) => !gap.holds))?.insert(word);
  }

  private item(row: RowScene): HTMLElement {
    const { line, state } = row;
    const offer = this.actions.offer(row);
    const mark = state !== "unchecked" && icon(state === "refused" ? "cross" : "tick");
    const item = h(
      "li.gp-line",
      {
        "data-state": state,
        "data-struck": row.struck,
        tabindex: offer || row.gap !== undefined ? undefined : 0,
      },
      h(
        "div.gp-line-text",
        {},
        h("span.gp-line-number", {}, this.numbered && String(line.id)),
        h("span.gp-line-mark", { role: "img", "aria-label": state }, mark),
        row.gap === undefined ? h("code", {}, line.typed) : this.gap(row.gap).show(row),
      ),
      offer && button(offer.label, offer.press, { "aria-label": offer.name }),
    );
    const message = h("p.gp-message", { role: line.problem ? "alert" : undefined });
    const reading = row.gap !== undefined && line.reading !== withoutRemark(line.typed)[0] && line.reading;
    write(message, line.problem?.message ?? line.note ?? "");
    item.append(...(reading ? [h("p.gp-reading", {}, "read as ", h("code", {}, reading))] : []), message);
    if (row.gap !== undefined) item.append(this.gap(row.gap).suggestion(row) || "");
    item.style.setProperty("--depth", String(Math.min(line.depth ?? 0, 8)));
    for (const type of ["pointermove", "focusin"]) item.addEventListener(type, () => this.actions.look(row));
    return item;
  }

  private gap(index: number): Gap {
    const gap = this.gaps.get(index) ?? new Gap((text) => this.actions.write(index, text));
    this.gaps.set(index, gap);
    return gap;
  }
}

class Gap {
  holds = false;
  private readonly element: HTMLElement;
  private readonly input = h("input", { type: "text", spellcheck: "false", autocapitalize: "off" });
  private checked = "";

  /** What Enter would confirm. */
  private suggested = "";

  constructor(private readonly write: (text: string) => void) {
    const submit = (): void => write((!this.isBeingWritten && this.suggested) || this.input.value);
    this.element = form("gp-gap", submit, this.input, submitButton("Check"));
    onEnter(this.input, submit);
    this.input.placeholder = "Write the line here";
  }

  get isBeingWritten(): boolean {
    return this.input.value.trim() !== this.checked;
  }

  show({ line, state }: RowScene): HTMLElement {
    if (line.typed !== this.checked) this.input.value = line.typed;
    this.checked = line.typed;
    this.holds = state === "accepted";
    set(this.input, { "aria-label": `Line ${line.id}` });
    return this.element;
  }

  suggestion({ line }: RowScene): Child {
    const step = line.problem?.suggestion?.replaceAll("\n", "; ") ?? "";
    this.suggested = canConfirm(line) ? `${step}  # ${withoutRemark(line.typed)[0]}` : "";
    const alter = (): void => offerIn(this.input, step);
    return suggestionBox(line, () => this.write(this.suggested), alter);
  }

  insert(word: string): void {
    const { value } = this.input;
    this.input.value = value.includes(BLANK)
      ? value.replace(BLANK, word)
      : `${value.trimEnd()} ${word} `.trimStart();
    this.input.focus();
  }
}
