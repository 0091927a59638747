/** A circuit's wires, gates and ports, outlined on its board. */

import { cellAt, indexOf, MINE, nameOf, placeOf, SAFE, type Size } from "../board/geometry";
import type { BoardScene, DiagramScene, Overlay } from "../scenes";

type Outlines = Required<Pick<Overlay, "regions" | "labels">>;

const COLOURS = 6;
const MOST_WASHED = 4000;
/** Past this many parts, only the gates are outlined. */
const MOST_PARTS = 120;
const LONG_WIRE = 6;

export function colourOf(node: number): string {
  return `var(--wire-${node % COLOURS})`;
}

export function valueAt(board: BoardScene, square: string): boolean | undefined {
  return { [MINE]: true, [SAFE]: false }[cellAt(board, square)];
}

/** The value of each node that the board shows so far. */
export function nodeValues(diagram: DiagramScene, board: BoardScene): Map<number, boolean> {
  const values = new Map<number, boolean>();
  const note = (square: string, node: number, negated: boolean): void => {
    const value = valueAt(board, square);
    if (value !== undefined) values.set(node, value !== negated);
  };
  for (const { square, node, negated } of diagram.ports) note(square, node, negated);
  for (const { squares, node, negated } of diagram.wires) note(squares[1] ?? "", node, negated);
  return values;
}

export function portLabels({ ports }: DiagramScene): Record<string, string> {
  return Object.fromEntries(ports.map((port) => [port.square, port.name]));
}

/** The given mines that only hold a gadget together are washed out, so that those on the wires stand out. */
export function outlines(diagram: DiagramScene, board: BoardScene): Overlay {
  const ports = portLabels(diagram);
  const isFixture = (square: string): boolean =>
    board.start[indexOf(board, square)] === MINE && !ports[square];
  const [parts, wires] = [partOutlines(diagram, board, isFixture), wireOutlines(diagram, board)];
  const squares = board.start.length > MOST_WASHED ? [] : [...board.start].map((_, at) => nameOf(board, at));
  return {
    regions: [...parts.regions, ...wires.regions],
    labels: { ...wires.labels, ...parts.labels, ...ports },
    tints: Object.fromEntries(squares.filter(isFixture).map((square) => [square, "var(--fixture)"])),
  };
}

/** A part's name goes on one of its given mines, where it hides no number. */
function partOutlines(
  { parts, ports }: DiagramScene,
  size: Size,
  isFixture: (square: string) => boolean,
): Outlines {
  const result: Outlines = { regions: [], labels: {} };
  const isNoPort = (square: string): boolean => ports.every((port) => port.square !== square);
  for (const { label, first, last } of parts) {
    const isGate = label === label.toUpperCase();
    if (!isGate && parts.length > MOST_PARTS) continue;
    const squares = between(size, first, last);
    result.regions.push({ squares, colour: isGate ? "var(--gate)" : "var(--junction)" });
    result.labels[squares.find(isFixture) ?? squares.find(isNoPort) ?? first] = label;
  }
  return result;
}

/** A long wire far from its port is named again, on a square that holds the same value. */
function wireOutlines({ wires, ports }: DiagramScene, size: Size): Outlines {
  const byColour = new Map<string, string[]>();
  const labels: Outlines["labels"] = {};
  for (const { node, negated, squares } of wires) {
    const colour = colourOf(node);
    byColour.set(colour, (byColour.get(colour) ?? []).concat(trackOf(size, squares)));
    const port = ports.find((each) => each.node === node);
    const again = squares[port?.negated === negated ? 3 : 2];
    if (
      port &&
      again &&
      squares.length >= LONG_WIRE &&
      !ports.some((each) => squares.includes(each.square))
    ) {
      labels[again] = `(${port.name})`;
    }
  }
  return { regions: [...byColour].map(([colour, squares]) => ({ squares, colour })), labels };
}

/** A wire's squares, with the number between each pair and the next. That number is straight ahead. */
function trackOf(size: Size, squares: string[]): string[] {
  const indexes = squares.map((square) => indexOf(size, square));
  const ahead = indexes.flatMap((index, at) =>
    at % 2 && at + 1 < indexes.length ? [2 * index - (indexes[at - 1] ?? 0)] : [],
  );
  return [...squares, ...ahead.map((index) => nameOf(size, index))];
}

function between(size: Size, first: string, last: string): string[] {
  const [left, top] = placeOf(size, indexOf(size, first));
  const [right, bottom] = placeOf(size, indexOf(size, last));
  const squares: string[] = [];
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) squares.push(nameOf(size, y * size.width + x));
  }
  return squares;
}
