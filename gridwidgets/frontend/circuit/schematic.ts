/** The circuit in the usual symbols. Each node has a row to itself, so no wire runs through a gate. */

import { fill, h, set, svg } from "../dom";
import type { BoardScene, DiagramScene, WiredPortScene } from "../scenes";
import { colourOf, nodeValues, valueAt } from "./diagram";

const MOST_NODES = 48;
const [ROW, COLUMN, LETTER] = [25, 62, 7.5];
const GATE_WIDTH = 26;
const BODIES: Record<string, string> = {
  and: "M0-11h15a11 11 0 010 22H0z",
  or: "M-2-11q19 0 28 11q-9 11-28 11q6-11 0-22z",
  xor: "M2-11q16 0 24 11q-8 11-24 11q6-11 0-22zM-3-11q6 11 0 22q6-11 0-22",
};

interface Place {
  x: number;
  y: number;
}

export class Schematic {
  readonly element = h("div.gp-schematic");
  /** Each wire shows the value of a node, or of an output's own square. */
  private wires: [SVGElement, number | WiredPortScene][] = [];
  private captions: [SVGElement, WiredPortScene][] = [];

  draw(diagram: DiagramScene): void {
    this.wires = [];
    this.captions = [];
    if (diagram.nodes.length > MOST_NODES) {
      const gates = diagram.nodes.filter((node) => node.operands.length).length;
      fill(this.element, h("p.gp-help", {}, `With ${gates} gates, this circuit is too large to sketch.`));
      return;
    }
    const inputs = diagram.ports.filter((port) => port.role === "input");
    const outputs = diagram.ports.filter((port) => port.role === "output");
    const room = (ports: WiredPortScene[]): number =>
      LETTER * (Math.max(1, ...ports.map((p) => p.name.length)) + 4) + 6;
    const [places, outputRows] = arrange(diagram, outputs);
    const right = Math.max(...places.map((place) => place.x)) + 62;
    const shapes = [
      ...diagram.nodes.flatMap((_, node) => this.node(diagram, places, node)),
      ...outputs.flatMap((port, at) => this.output(port, places, { x: right, y: outputRows[at] ?? 0 })),
      ...diagram.ports.filter((port) => port.role !== "output").map((port) => this.caption(port, places)),
    ];
    const width = room(inputs) + right + room(outputs);
    const height = Math.max(...places.map((place) => place.y), ...outputRows) + 1.4 * ROW;
    const viewBox = `${-room(inputs)} ${-0.8 * ROW} ${width} ${height}`;
    const picture = svg("svg", { viewBox, role: "img", "aria-label": "Schematic" }, ...shapes);
    picture.style.width = `${width / 12}em`;
    fill(this.element, picture);
  }

  /** A wire is dashed until its value is known, then thick for true and thin for false. */
  show(diagram: DiagramScene, board: BoardScene): void {
    if (!this.wires.length) return;
    const values = nodeValues(diagram, board);
    for (const [wire, source] of this.wires) {
      const value = typeof source === "number" ? values.get(source) : valueAt(board, source.square);
      set(wire, { "data-value": value === undefined ? "unknown" : Number(value) });
    }
    for (const [caption, { name, square }] of this.captions) {
      const value = valueAt(board, square);
      caption.textContent = value === undefined ? name : `${name} = ${Number(value)}`;
    }
    const spoken = this.captions.map(([caption]) => caption.textContent).join(", ");
    this.element.firstElementChild?.setAttribute("aria-label", `Schematic: ${spoken}`);
  }

  private node({ nodes }: DiagramScene, places: Place[], node: number): SVGElement[] {
    const [{ kind = "input", operands = [] } = {}, { x, y } = { x: 0, y: 0 }] = [nodes[node], places[node]];
    if (kind === "false") return [text("0", x - 6, y, "end")];
    if (kind === "input") return [svg("circle", { cx: x, cy: y, r: 3, fill: colourOf(node) })];
    const left = x - GATE_WIDTH;
    const pins = operands.toSorted((a, b) => (places[a.node]?.y ?? 0) - (places[b.node]?.y ?? 0));
    const pinAt = (pin: number): Place => ({ x: left + 3, y: y + (pin ? 6 : -6) });
    return [
      ...pins.map(({ node }, pin) => this.wire(node, places[node], pinAt(pin))),
      svg("path", { class: "gp-symbol", d: BODIES[kind], transform: `translate(${left} ${y})` }),
      svg("text", { class: "gp-symbol-name", x: left + 12, y }, new Text(kind)),
      ...pins.flatMap(({ negated }, pin) => (negated ? [bubble(left - 3, pinAt(pin).y)] : [])),
    ];
  }

  private output(port: WiredPortScene, places: Place[], end: Place): SVGElement[] {
    const middle = { x: end.x - 26, y: end.y };
    const inverter = `M${middle.x - 8} ${end.y - 8}l14 8-14 8z`;
    const caption = text(port.name, end.x + 5, end.y, "start");
    this.captions.push([caption, port]);
    return [
      this.wire(port.node, places[port.node], middle),
      this.wire(port, middle, end),
      ...(port.negated
        ? [svg("path", { class: "gp-symbol", d: inverter }), bubble(middle.x + 9, end.y)]
        : []),
      caption,
    ];
  }

  private caption(port: WiredPortScene, places: Place[]): SVGElement {
    const { x, y } = places[port.node] ?? { x: 0, y: 0 };
    const caption = port.role === "input" ? text("", x - 7, y, "end") : text("", x + 2, y - 10, "start");
    // The wire carries the gate's own value, so a name for its opposite would mislead there.
    if (!port.negated) this.captions.push([caption, port]);
    return caption;
  }

  private wire(source: number | WiredPortScene, from: Place | undefined, to: Place): SVGElement {
    const { x, y } = from ?? to;
    const turn = Math.max(x, to.x - 34);
    const d = `M${x} ${y}H${turn}C${to.x - 14} ${y} ${turn + 6} ${to.y} ${to.x - 8} ${to.y}H${to.x}`;
    const wire = svg("path", {
      class: "gp-wire",
      d,
      stroke: colourOf(typeof source === "number" ? source : source.node),
    });
    this.wires.push([wire, source]);
    return wire;
  }
}

/** Where each node's wire starts, and the row of each output. A gate's row lies between its operands'. */
function arrange({ nodes }: DiagramScene, outputs: WiredPortScene[]): [Place[], number[]] {
  const places: Place[] = [];
  const seen = new Set<number>();
  let rows = 0;
  const visit = (node: number): number => {
    if (!seen.has(node)) {
      seen.add(node);
      const [first, second] = nodes[node]?.operands ?? [];
      const before = first ? visit(first.node) + COLUMN : 0;
      const y = ROW * rows++;
      places[node] = { x: Math.max(before, second ? visit(second.node) + COLUMN : 0), y };
    }
    return places[node]?.x ?? 0;
  };
  const labelled = new Set<number>();
  const outputRows = outputs.map(({ node }) => {
    visit(node);
    if (labelled.has(node)) return ROW * rows++;
    labelled.add(node);
    return places[node]?.y ?? 0;
  });
  for (const node of nodes.keys()) visit(node);
  return [places, outputRows];
}

function text(words: string, x: number, y: number, anchor: "start" | "end"): SVGElement {
  return svg("text", { x, y, "text-anchor": anchor }, new Text(words));
}

function bubble(cx: number, cy: number): SVGElement {
  return svg("circle", { class: "gp-symbol", cx, cy, r: 3 });
}
