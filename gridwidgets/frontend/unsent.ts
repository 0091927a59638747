/** Moves that Python has not saved, kept in the browser until a widget of the same work delivers them. */

import type { NumberedMove } from "./scenes";

const PREFIX = "gridproof-unsent";

/** False if the browser refuses, as it may in a sandboxed frame or when its storage is full. */
export function keepUnsent(work: string, page: string, moves: NumberedMove[]): boolean {
  try {
    const key = `${PREFIX} ${work} ${page}`;
    if (moves.length) localStorage.setItem(key, JSON.stringify(moves));
    else localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}

/** By the page that made them. */
export function unsentMoves(work: string): Map<string, NumberedMove[]> {
  const start = `${PREFIX} ${work} `;
  try {
    const keys = Array.from({ length: localStorage.length }, (_, at) => localStorage.key(at) ?? "");
    const ours = keys.filter((key) => key.startsWith(start));
    return new Map(
      ours.map((key) => [key.slice(start.length), JSON.parse(localStorage.getItem(key) ?? "[]")]),
    );
  } catch {
    return new Map();
  }
}

/** Forget a page's moves as far as the one with this number. It may have made more since. */
export function forgetUnsent(work: string, page: string, last: number): void {
  const later = (unsentMoves(work).get(page) ?? []).filter((move) => move.number > last);
  keepUnsent(work, page, later);
}
