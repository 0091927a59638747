/** Small helpers for building the page. Text always goes in as text, never as markup. */

export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

/** `h("p.gp-note", {role: "status"}, "text")` */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  selector: Tag | `${Tag}.${string}`,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag as Tag);
  if (classes.length) element.className = classes.join(" ");
  set(element, attributes);
  fill(element, ...children);
  return element;
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Node[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  set(element, attributes);
  element.append(...children);
  return element;
}

/** `undefined` removes an attribute, and so does `false`, except from ARIA states, which spell it out. */
export function set(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    const spelled = name.startsWith("aria-");
    if (value === undefined || (value === false && !spelled)) element.removeAttribute(name);
    else {
      const text = value === true && !spelled ? "" : String(value);
      if (element.getAttribute(name) !== text) element.setAttribute(name, text);
    }
  }
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/** Sets the text, and hides the element while there is none. */
export function write(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
  set(element, { hidden: !text });
}

export function button(
  label: Child | Child[],
  press: () => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  const element = h("button.gp-button", { type: "button", ...attributes }, ...[label].flat());
  element.addEventListener("click", () => element.getAttribute("aria-disabled") !== "true" && press());
  return element;
}

/** The document, or the shadow root that some hosts put a widget in, which the document cannot see into. */
export function rootOf(node: Node): DocumentOrShadowRoot {
  const root = node.getRootNode();
  return root instanceof ShadowRoot ? root : document;
}

/** A row of controls, which wraps. */
export function bar(...children: Child[]): HTMLElement {
  return h("div.gp-bar", {}, ...children);
}

/** Marks the button that a player most likely wants. */
export function primary(element: HTMLButtonElement): HTMLButtonElement {
  element.classList.add("gp-primary");
  return element;
}

/** A disabled button drops the focus, which would hand the next key to JupyterLab. This keeps it. */
export function enable(element: HTMLElement, on: boolean): void {
  set(element, { "aria-disabled": !on });
}

const ICONS = {
  tick: "M3 8.5l3.2 3.2L13 4.5",
  cross: "M4 4l8 8M12 4l-8 8",
  wait: "M3.5 8h.1M8 8h.1M12.5 8h.1",
  ask: "M5.5 5.5a2.5 2.5 0 114 2C8.5 8.2 8 8.8 8 10M8 13h.1",
  edit: "M3 13l.7-3L11 2.7 13.3 5 6 12.3zM9.5 4.2l2.3 2.3",
  corners: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
  plus: "M8 3v10M3 8h10",
  minus: "M3 8h10",
  bin: "M3 4.5h10M6.5 4.5v-2h3v2M4.5 4.5l.5 9h6l.5-9",
  undo: "M5.5 3L2.5 6l3 3M3 6h6.5a3.5 3.5 0 010 7H7",
  bulb: "M6 12h4M6.8 14.2h2.4M6 10c-1-1-2-2-2-4a4 4 0 018 0c0 2-1 3-2 4z",
  play: "M5 3l8 5-8 5z",
  back: "M10 3L5 8l5 5",
  next: "M6 3l5 5-5 5",
  eye: "M1.5 8Q8 0 14.5 8 8 16 1.5 8zM7 8a1 1 0 102 0 1 1 0 10-2 0",
  clock: "M2 8a6 6 0 1012 0A6 6 0 102 8M8 4.5V8l2.5 1.5",
  heart: "M8 13.5C0 8.5 2 2.5 5.3 2.8 6.5 2.9 7.5 3.7 8 4.8c.5-1.1 1.5-1.9 2.7-2C14 2.5 16 8.5 8 13.5z",
};

export function icon(name: keyof typeof ICONS): SVGElement {
  const attributes = { class: `gp-icon gp-icon-${name}`, viewBox: "0 0 16 16", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: ICONS[name] }));
}

export function iconButton(name: keyof typeof ICONS, label: string, press: () => void): HTMLButtonElement {
  const element = button(icon(name), press, { "aria-label": label, title: label });
  element.classList.add("gp-bare");
  return element;
}

export interface Choice<Value extends string> {
  element: HTMLElement;
  show(value: Value | undefined): void;
}

/** A row of buttons of which one is pressed. */
export function choice<Value extends string>(
  label: string,
  options: readonly (readonly [Value, string])[],
  pick: (value: Value) => void,
): Choice<Value> {
  const buttons = options.map(([value, text]) => button(text, () => pick(value), { "data-value": value }));
  return {
    element: h("div.gp-choice", { role: "group", "aria-label": label }, ...buttons),
    show(value) {
      for (const each of buttons) set(each, { "aria-pressed": each.dataset.value === value });
    },
  };
}

export function checkbox(
  label: string,
  change: (on: boolean) => void = () => {},
): { element: HTMLElement; box: HTMLInputElement } {
  const box = h("input", { type: "checkbox" });
  box.addEventListener("change", () => change(box.checked));
  return { element: h("label.gp-check", {}, box, label), box };
}

export function field(label: string, input: HTMLElement): HTMLElement {
  return h("label.gp-field", {}, h("span", {}, label), input);
}

export function form(className: string, submit: () => void, ...children: Child[]): HTMLFormElement {
  const element = h(`form.${className}`, {}, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return element;
}

export function submitButton(label: string): HTMLButtonElement {
  return h("button.gp-button.gp-primary", { type: "submit" }, label);
}

/** Enter submits. So does Shift+Enter, which would otherwise run the cell and lose the text. */
export function onEnter(box: HTMLTextAreaElement | HTMLInputElement, submit: () => void): void {
  (box as HTMLElement).addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    submit();
  });
}

/** Tells whether data differs from last time. Drawing the same thing again would lose the focus. */
export function changeDetector(): (data: unknown) => boolean {
  let last: string | undefined;
  return (data) => {
    const before = last;
    last = JSON.stringify(data);
    return last !== before;
  };
}

/** A button that shows and hides a drawer. */
export function drawerButton(label: string, drawer: HTMLElement): HTMLButtonElement {
  drawer.hidden = true;
  const toggle = (): void => {
    drawer.hidden = !drawer.hidden;
    set(element, { "aria-expanded": !drawer.hidden });
  };
  const element = button(label, toggle, { "aria-expanded": false });
  return element;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
