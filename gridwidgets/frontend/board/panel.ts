/** The lower layer of a board. It draws only the tiles that need it, and only while they are on screen. */

import { h, set } from "../dom";
import type { BoardScene } from "../scenes";
import { type Stamps, shade, stamp } from "./brush";
import { type Block, HIDDEN, MINE, placeOf, SAFE } from "./geometry";
import { KINDS, type Painter, sharedPainter, type Tile } from "./painter";

/** Where the squares are, in CSS pixels from the slab's top left, and which part of the slab to cover. */
export interface Frame {
  pitch: number;
  originX: number;
  originY: number;
  cover: Block;
}

const KIND_OF: Record<string, number> = { [HIDDEN]: KINDS.hidden, [SAFE]: KINDS.safe, [MINE]: KINDS.mine };
const COLOURS = ["slab", "pocket", "tile", "clear", "stone", "pin", "inlay", "overfull"];

const MOST_SHADED = 400;
const SETTLE_MS = 170;
const LIGHT_FRAME_MS = 50;
const SOFTWARE_FRAME_MS = 400;
const LIGHT_TURN_MS = 26000;
/** The moving light waits this many times as long as its last picture took. */
const REST_FACTOR = 30;

export class Panel {
  readonly canvas = h("canvas.gp-panel", { "aria-hidden": true, width: 1, height: 1 });
  private readonly calm = matchMedia("(prefers-reduced-motion: reduce)");
  private painter: Painter | undefined;
  private board: BoardScene | undefined;
  private frame: Frame | undefined;
  private material: Record<string, number[]> = {};
  private everything = true;
  private readonly dirty = new Set<number>();
  private readonly placedAt = new Map<number, number>();
  private readonly stamps: Stamps = new Map();
  private onScreen = false;
  private lightIsDue = false;
  private light = 0;
  private request = 0;
  private timer = 0;

  constructor(
    private readonly owner: HTMLElement,
    private readonly flowers: boolean,
    private readonly signal: AbortSignal,
  ) {
    const observer = new IntersectionObserver((entries) => {
      this.onScreen = entries.at(-1)?.isIntersecting ?? false;
      this.schedule();
    });
    observer.observe(owner);
    this.calm.addEventListener("change", () => this.schedule(), { signal });
    this.canvas.addEventListener("contextrestored", () => this.repaint());
    signal.addEventListener("abort", () => {
      observer.disconnect();
      cancelAnimationFrame(this.request);
      clearTimeout(this.timer);
      this.canvas.width = 0;
    });
  }

  place(frame: Frame): void {
    if (JSON.stringify(frame) === JSON.stringify(this.frame)) return;
    this.frame = frame;
    this.repaint();
  }

  /** `changed` are the squares that differ from the last board, or nothing if it is a new board. */
  show(board: BoardScene, changed?: number[]): void {
    const before = this.board;
    this.board = board;
    if (!changed || !before) {
      this.repaint();
      return;
    }
    for (const index of changed) {
      this.dirty.add(index);
      if (board.cells[index] === MINE && this.lively) this.placedAt.set(index, performance.now());
    }
    if (board.tallies) this.markThreads(before, board);
    if (this.dirty.size) this.schedule();
  }

  repaint(): void {
    this.everything = true;
    this.schedule();
  }

  private get lively(): boolean {
    return this.onScreen && !this.calm.matches && !this.painter?.isSoftware;
  }

  private markThreads(before: BoardScene, board: BoardScene): void {
    for (let index = 0; index < board.cells.length; index++) {
      const [x, y] = placeOf(board, index);
      if (threads(before, x, y) !== threads(board, x, y)) this.dirty.add(index);
    }
  }

  private schedule(): void {
    clearTimeout(this.timer);
    if (this.request || !this.onScreen || this.signal.aborted) return;
    this.request = requestAnimationFrame(() => {
      this.request = 0;
      if (this.onScreen && this.board && this.frame) this.draw(this.board, this.frame);
    });
  }

  private draw(board: BoardScene, frame: Frame): void {
    if (!this.painter) {
      this.painter = sharedPainter();
      this.painter.addEventListener("change", () => this.repaint(), { signal: this.signal });
    }
    const started = performance.now();
    if (this.everything) this.prepare(frame);
    if (this.lightIsDue) this.light = (started / LIGHT_TURN_MS) * 2 * Math.PI;
    const tiles = this.tilesToDraw(board, frame, started);
    const painted = !tiles.length || this.paint(this.painter, board, frame, tiles);
    if (tiles.length) set(this.owner, { "data-panel": painted ? "webgl" : "flat" });
    this.everything = this.lightIsDue = false;
    this.dirty.clear();
    for (const [index, time] of this.placedAt) {
      if (started - time < SETTLE_MS) this.dirty.add(index);
      else this.placedAt.delete(index);
    }
    if (this.dirty.size) this.schedule();
    else if (this.owner.dataset.panel === "webgl") this.moveLightLater(board, performance.now() - started);
  }

  private moveLightLater(board: BoardScene, cost: number): void {
    if (this.calm.matches || !board.cells.includes(MINE)) return;
    const pause = Math.max(this.painter?.isSoftware ? SOFTWARE_FRAME_MS : LIGHT_FRAME_MS, cost * REST_FACTOR);
    this.timer = setTimeout(() => {
      this.lightIsDue = true;
      this.schedule();
    }, pause);
  }

  private prepare({ cover }: Frame): void {
    const [width, height] = [cover.right - cover.left, cover.bottom - cover.top];
    const style = getComputedStyle(this.owner);
    this.material = Object.fromEntries(
      COLOURS.map((name) => [name, rgb(style.getPropertyValue(`--${name}`))]),
    );
    this.canvas.width = Math.round(width * devicePixelRatio);
    this.canvas.height = Math.round(height * devicePixelRatio);
    const size = `width:${this.canvas.width / devicePixelRatio}px;height:${this.canvas.height / devicePixelRatio}px`;
    this.canvas.style.cssText = `left:${cover.left}px;top:${cover.top}px;${size}`;
  }

  private tilesToDraw(board: BoardScene, { pitch, originX, originY, cover }: Frame, now: number): Tile[] {
    const tiles: Tile[] = [];
    if (!this.everything && !this.lightIsDue && !this.dirty.size) return tiles;
    for (let y = Math.floor((cover.top - originY) / pitch); y * pitch + originY < cover.bottom; y++) {
      for (let x = Math.floor((cover.left - originX) / pitch); x * pitch + originX < cover.right; x++) {
        const index = x >= 0 && x < board.width && y >= 0 && y < board.height ? y * board.width + x : -1;
        const cell = board.cells.charAt(index);
        if (!this.everything && !this.dirty.has(index) && !(this.lightIsDue && cell === MINE)) continue;
        const growth = Math.min((now - (this.placedAt.get(index) ?? -SETTLE_MS)) / SETTLE_MS, 1);
        if (cell) tiles.push([x, y, KIND_OF[cell] ?? KINDS.number, threads(board, x, y), growth]);
        else tiles.push([x, y, KINDS.slab, 0, 1]);
      }
    }
    return tiles;
  }

  private paint(painter: Painter, board: BoardScene, frame: Frame, tiles: Tile[]): boolean {
    const target = this.canvas.getContext("2d");
    if (!target) return false;
    const pitch = frame.pitch * devicePixelRatio;
    const left = (frame.cover.left - frame.originX) * devicePixelRatio;
    const top = (frame.cover.top - frame.originY) * devicePixelRatio;
    // Without a graphics chip even one tile takes half a frame, so moves are stamped. Wood's grain would show it.
    const stampsMoves = painter.isSoftware && !this.flowers;
    const sheen = stampsMoves ? [0, 0] : [0.4 / board.width, 0.6 / board.height];
    const uniforms = { ...this.material, pitch: [pitch], sheen, turn: [this.light % (2 * Math.PI)] };
    const isLarge = board.cells.length > MOST_SHADED;
    if (this.everything || (isLarge && this.lightIsDue)) this.stamps.clear();
    const brush = isLarge || (stampsMoves && !this.everything && !this.lightIsDue) ? stamp : shade;
    return brush({ painter, target, pitch, left, top, uniforms, flowers: this.flowers }, tiles, this.stamps);
  }
}

/** For the row, plus three times the same for the column: 0 short, 1 complete, 2 overfull. */
function threads({ tallies, perLine }: BoardScene, x: number, y: number): number {
  if (!tallies || perLine === null) return 0;
  const state = (count = 0): number => Math.sign(count - perLine) + 1;
  return state(tallies.rows[y]) + 3 * state(tallies.columns[x]);
}

/** A CSS hex colour, long or short, as three fractions. */
function rgb(colour: string): number[] {
  const digits = colour.trim().slice(1);
  const long = digits.length === 3 ? digits.replace(/./g, "$&$&") : digits;
  return [0, 2, 4].map((at) => Number.parseInt(long.slice(at, at + 2), 16) / 255);
}
