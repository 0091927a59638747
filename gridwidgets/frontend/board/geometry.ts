/** Square names, as in engine/grid.py, and the cells of a board. */

import type { BoardScene } from "../scenes";

export type Accent = BoardScene["accents"][string];

export interface Size {
  width: number;
  height: number;
}

/** A block of squares: the left and top are inside it, the right and bottom just outside. */
export interface Block {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const HIDDEN = ".";
export const MINE = "*";
export const SAFE = "-";

export function isNumber(cell: string): boolean {
  return cell >= "0" && cell <= "8";
}

export function columnName(x: number): string {
  return (x >= 26 ? columnName(Math.floor(x / 26) - 1) : "") + String.fromCharCode(65 + (x % 26));
}

export function placeOf(size: Size, index: number): [number, number] {
  return [index % size.width, Math.floor(index / size.width)];
}

export function nameOf(size: Size, index: number): string {
  const [x, y] = placeOf(size, index);
  return `${columnName(x)}${y + 1}`;
}

/** The index of a square, or -1 if the name is not that of a square on this board. */
export function indexOf(size: Size, name: string): number {
  const [, letters = "", digits] = /^([A-Z]+)(\d+)$/.exec(name) ?? [];
  const x = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
  const y = Number(digits) - 1;
  return x >= 0 && x < size.width && y >= 0 && y < size.height ? y * size.width + x : -1;
}

export function cellAt(board: BoardScene, name: string): string {
  return board.cells.charAt(indexOf(board, name));
}

/** `cells`, with the named squares showing something else. */
export function withCells(size: Size, cells: string, changes: Iterable<[string, string]>): string {
  const all = [...changes];
  if (!all.length) return cells;
  const result = cells.split("");
  for (const [name, cell] of all) result[indexOf(size, name)] = cell;
  return result.join("");
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

export function contains(outer: Block, inner: Block): boolean {
  const across = outer.left <= inner.left && inner.right <= outer.right;
  return across && outer.top <= inner.top && inner.bottom <= outer.bottom;
}
