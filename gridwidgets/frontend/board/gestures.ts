/** Turns the pointer and the keyboard into gestures on named squares. */

import { rootOf } from "../dom";

export interface Gestures {
  /** A click, a touch, Space or Enter. */
  tap?(square: string): void;
  /** A right click or a long press. */
  press?(square: string): void;
  /** A drag has left the square where it began. Returns what to do with that square and each one that it crosses. */
  drag?(from: string): ((square: string) => void) | undefined;
  /** Any other plain key, in lower case. Returns whether it was used. */
  key?(key: string, square: string): boolean;
  /** A tap on a coordinate: `row 3` or `column B`. */
  line?(line: string): void;
}

interface Cursor {
  step(across: number, down: number): void;
  moveTo(square: string): void;
}

const FAR = 1000;
const LONG_PRESS_MS = 500;
/** A finger that moves fewer pixels than this has not moved. */
const WOBBLE = 10;
const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-FAR, 0],
  End: [FAR, 0],
  PageUp: [0, -10],
  PageDown: [0, 10],
};

function squareOf(target: EventTarget | null): string | undefined {
  return (target as Element | null)?.closest<HTMLElement>("[data-square]")?.dataset.square;
}

export function listen(grid: HTMLElement, gestures: Gestures, cursor: Cursor): void {
  const dragged = followDrags(grid, gestures);
  const pressed = followPresses(grid, gestures);
  grid.addEventListener("click", (event) => {
    const square = squareOf(event.target);
    // A click from the keyboard has no detail, and cannot be the end of a drag or a long press.
    if (!square || (event.detail && (dragged() || pressed()))) return;
    cursor.moveTo(square);
    gestures.tap?.(square);
  });
  grid.addEventListener("keydown", (event) => {
    const square = squareOf(event.target);
    if (!square || event.ctrlKey || event.metaKey || event.altKey) return;
    // A held Enter would tap again and again, and a second tap can cost a life.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const step = STEPS[event.key];
    if (step) cursor.step(...step);
    if (step || (!event.repeat && gestures.key?.(event.key.toLowerCase(), square))) event.preventDefault();
  });
}

/**
 * Returns a function that tells whether the last touch became a long press.
 * Safari sends no `contextmenu` for one, so we time it. Where that event comes too, the first of the two counts.
 */
function followPresses(grid: HTMLElement, gestures: Gestures): () => boolean {
  let touch: PointerEvent | undefined;
  let wasPressed = false;
  let timer = 0;
  const press = (target: EventTarget | null): void => {
    clearTimeout(timer);
    const square = squareOf(target);
    if (square && !wasPressed) gestures.press?.(square);
    wasPressed = Boolean(touch);
  };
  grid.addEventListener("pointerdown", (event) => {
    const { target } = event;
    clearTimeout(timer);
    wasPressed = false;
    touch = event.pointerType === "mouse" ? undefined : event;
    if (touch?.isPrimary && gestures.press) timer = setTimeout(() => press(target), LONG_PRESS_MS);
  });
  grid.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (touch && Math.hypot(clientX - touch.clientX, clientY - touch.clientY) >= WOBBLE) clearTimeout(timer);
  });
  for (const end of ["pointerup", "pointercancel"]) grid.addEventListener(end, () => clearTimeout(timer));
  // The keyboard has a menu key, which is a press of its own.
  grid.addEventListener("keydown", () => {
    [touch, wasPressed] = [undefined, false];
  });
  grid.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    press(event.target);
  });
  return () => wasPressed;
}

/** Returns a function that tells whether the last press of the pointer became a drag. */
function followDrags(grid: HTMLElement, gestures: Gestures): () => boolean {
  let last: { square: string; x: number; y: number } | undefined;
  let visit: ((square: string) => void) | undefined;
  if (!gestures.drag) return () => false;
  grid.addEventListener("pointerdown", (event) => {
    const square = event.button === 0 && event.isPrimary ? squareOf(event.target) : undefined;
    last = square ? { square, x: event.clientX, y: event.clientY } : undefined;
    visit = undefined;
  });
  grid.addEventListener("pointermove", (event) => {
    if (!last || event.buttons !== 1 || !event.isPrimary) return;
    const [across, down] = [event.clientX - last.x, event.clientY - last.y];
    const distance = Math.hypot(across, down);
    // A tap that wobbles over an edge is still a tap.
    if (!visit && distance < WOBBLE) return;
    // A quick drag reports few points, so look between them too.
    const parts = Math.ceil(distance / 8);
    for (let part = 1; part <= parts; part++) {
      const under = rootOf(grid).elementFromPoint(
        last.x + (across * part) / parts,
        last.y + (down * part) / parts,
      );
      const square = grid.contains(under) ? squareOf(under) : undefined;
      if (!square || square === last.square) continue;
      if (!visit) {
        visit = gestures.drag?.(last.square);
        visit?.(last.square);
      }
      last.square = square;
      visit?.(square);
    }
    if (visit) last = { ...last, x: event.clientX, y: event.clientY };
  });
  grid.addEventListener("pointerleave", (event) => {
    if (!event.buttons) last = undefined;
  });
  return () => Boolean(visit);
}
