/** The list of a proof's lines, each with its verdict. */

import { button, type Child, h, icon, iconButton, plural, rootOf, set } from "../dom";
import type { LineScene } from "../scenes";
import { suggestionBox, withoutRemark } from "./suggestion";

export interface LineActions {
  /** The pointer or the focus has come to a line, or left them all. */
  look?(id: number | undefined): void;
  edit?(line: LineScene): void;
  insertAbove?(line: LineScene): void;
  remove?(line: LineScene): void;
  /** Take a line's suggestion as it is, or put it in the box. */
  confirm?(line: LineScene): void;
  alter?(line: LineScene): void;
  cite?(fact: string): void;
}

const PAGE = 50;
const MARKS = { pending: "wait", asked: "ask", refused: "cross", accepted: "tick" } as const;

/** What a screen reader hears of a checked line. */
export function spokenVerdict(line: LineScene, number: number): string {
  if (line.problem?.suggestion) return `Line ${number}. ${line.problem.message} ${line.problem.suggestion}`;
  if (line.problem) return `Line ${number} refused. ${line.problem.message}`;
  return line.reading
    ? `Line ${number} accepted: ${line.reading}. ${line.note ?? ""}`
    : `Line ${number} is a comment.`;
}

export class LineList {
  readonly element = h("div.gp-lines");
  private readonly list = h("ol", { "aria-label": "Proof" });
  private readonly more = button("", () => this.showEarlier());
  private items = new Map<number, { line: LineScene; number: number; element: HTMLElement }>();
  private lines: LineScene[] = [];
  private most = PAGE;
  private hovered: number | undefined;
  private focused: number | undefined;
  private tabStop: HTMLElement | undefined;

  constructor(private readonly actions: LineActions) {
    this.element.append(this.more, this.list);
    const idOf = (target: EventTarget | null): number | undefined => {
      const item = (target as Element | null)?.closest<HTMLElement>(".gp-line");
      return item && this.list.contains(item) ? Number(item.dataset.id) : undefined;
    };
    // Not pointerover, which also fires when a new line slides under a resting pointer.
    this.list.addEventListener("pointermove", (event) => this.look(idOf(event.target), this.focused));
    this.list.addEventListener("pointerleave", () => this.look(undefined, this.focused));
    this.list.addEventListener("focusin", (event) => {
      this.moveTabStop(this.items.get(idOf(event.target) ?? 0)?.element);
      this.look(undefined, idOf(event.target));
    });
    // Removing a focused line fires this in the middle of an update.
    this.list.addEventListener("focusout", () =>
      queueMicrotask(() => this.look(this.hovered, idOf(rootOf(this.list).activeElement))),
    );
    // The second click of a double one would land on the button of the line that has moved up.
    this.list.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), true);
    this.list.addEventListener("keydown", (event) => this.arrow(event));
  }

  show(lines: LineScene[]): void {
    this.lines = lines;
    const first = Math.max(lines.length - this.most, 0);
    const hadFocus = this.list.contains(rootOf(this.list).activeElement);
    const focusedPlace = hadFocus ? [...this.list.children].indexOf(this.tabStop as Element) : -1;
    const before = this.items;
    this.items = new Map();
    lines.slice(first).forEach((line, offset) => {
      const [old, number] = [before.get(line.id), first + offset + 1];
      const same =
        old?.number === number && (old.line === line || JSON.stringify(old.line) === JSON.stringify(line));
      this.items.set(line.id, { line, number, element: same ? old.element : this.newItem(line, number) });
    });
    for (const [id, { element }] of before) if (this.items.get(id)?.element !== element) element.remove();
    let next = this.list.firstElementChild;
    for (const { element } of this.items.values()) {
      if (element === next) next = next.nextElementSibling;
      else this.list.insertBefore(element, next);
    }
    set(this.more, { hidden: !first });
    if (first) this.more.textContent = `Show ${plural(Math.min(first, PAGE), "earlier line")}`;
    set(this.element, { hidden: !lines.length });
    if (!this.list.contains(rootOf(this.list).activeElement)) {
      this.moveTabStop((this.list.children[focusedPlace] ?? this.list.lastElementChild) as HTMLElement);
      if (hadFocus) queueMicrotask(() => this.tabStop?.querySelector("button")?.focus());
    }
  }

  /** Scroll the list, and not the notebook, to a line. */
  scrollTo(id: number): void {
    requestAnimationFrame(() => {
      const item = this.items.get(id)?.element;
      if (!item) return;
      const { scrollTop, clientHeight } = this.element;
      const lowest = item.offsetTop + item.offsetHeight - clientHeight;
      this.element.scrollTop = Math.min(Math.max(scrollTop, lowest), item.offsetTop);
    });
  }

  private showEarlier(): void {
    this.most += PAGE;
    this.show(this.lines);
  }

  private look(hovered: number | undefined, focused: number | undefined): void {
    if (hovered === this.hovered && focused === this.focused) return;
    this.hovered = hovered;
    this.focused = focused;
    this.actions.look?.(hovered ?? focused);
  }

  /** Tab stops at one line only. Arrows go from line to line. */
  private moveTabStop(item: HTMLElement | undefined): void {
    if (item === this.tabStop) return;
    for (const each of this.tabStop?.querySelectorAll("button") ?? []) each.tabIndex = -1;
    for (const each of item?.querySelectorAll("button") ?? []) each.tabIndex = 0;
    this.tabStop = item;
  }

  private arrow(event: KeyboardEvent): void {
    const neighbours: Record<string, Element | null | undefined> = {
      ArrowUp: this.tabStop?.previousElementSibling,
      ArrowDown: this.tabStop?.nextElementSibling,
    };
    if (!(event.key in neighbours)) return;
    event.preventDefault();
    neighbours[event.key]?.querySelector("button")?.focus();
  }

  private newItem(line: LineScene, number: number): HTMLElement {
    const { edit, insertAbove, remove, cite, confirm, alter } = this.actions;
    const { problem, reading, names } = line;
    const state = stateOf(line);
    const mark = state !== "comment" && icon(MARKS[state]);
    const [typed, remark] = withoutRemark(line.typed);
    const text = h(
      "button.gp-line-text",
      { type: "button" },
      h("span.gp-line-number", {}, String(number)),
      h("span.gp-line-mark", { role: "img", "aria-label": state }, mark),
      h("code", {}, ...withFaultMarked({ ...line, typed })),
    );
    text.addEventListener("click", () => text.focus());
    text.addEventListener("dblclick", () => line.pending || edit?.(line));
    const tools = h(
      "span.gp-line-tools",
      { hidden: line.pending },
      cite && names && button("cite", () => cite(names), { "aria-label": `cite ${names}` }),
      edit && iconButton("edit", `Edit line ${number}`, () => edit(line)),
      insertAbove && iconButton("plus", `Insert above line ${number}`, () => insertAbove(line)),
      remove && iconButton("bin", `Delete line ${number}`, () => remove(line)),
    );
    const item = h(
      "li.gp-line",
      { "data-id": line.id, "data-state": state, "data-automatic": line.automatic },
      text,
      tools,
      remark && h("p.gp-own-words", { title: "A note. It is not checked." }, remark),
      reading && reading !== typed && h("p.gp-reading", {}, "read as ", h("code", {}, reading)),
      (problem || line.note) && h("p.gp-message", {}, problem?.message ?? line.note),
      confirm &&
        alter &&
        suggestionBox(
          line,
          () => confirm(line),
          () => alter(line),
        ),
    );
    item.style.setProperty("--depth", String(Math.min(line.depth ?? 0, 8)));
    for (const each of item.querySelectorAll("button")) each.tabIndex = -1;
    return item;
  }
}

function stateOf({ pending, problem, reading }: LineScene): keyof typeof MARKS | "comment" {
  if (pending) return "pending";
  if (problem) return problem.suggestion ? "asked" : "refused";
  return reading ? "accepted" : "comment";
}

/** The typed line, with the word at the problem's column underlined. */
function withFaultMarked({ typed, problem }: LineScene): Child[] {
  if (!problem || problem.column <= 1) return [typed];
  const before = [...typed].slice(0, problem.column - 1).join("");
  const word = /^[^\s,]*/.exec(typed.slice(before.length))?.[0] ?? "";
  return [before, h("u", {}, word), typed.slice(before.length + word.length)];
}
