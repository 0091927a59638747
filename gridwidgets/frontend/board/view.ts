/** A board: real buttons over a painted panel, with one geometry. It knows no game's rules. */

import { fill, h, iconButton, rootOf, set } from "../dom";
import type { BoardScene, Overlay } from "../scenes";
import type { Shell } from "../shell";
import { Edges } from "./edges";
import { type Fit, fitPitch } from "./fit";
import { type Block, clamp, contains, indexOf, nameOf, placeOf } from "./geometry";
import { type Gestures, listen } from "./gestures";
import { type Decor, drawRegions, mergeLayers } from "./overlay";
import { Panel } from "./panel";
import { describe, dress, type Skin } from "./square";
import "../styles/board.css";
import "../styles/marks.css";

export interface BoardOptions extends Gestures, Fit {
  skin?: Skin;
  label?: string;
}

/** A larger board has buttons only for the squares in and near its window. */
const MOST_BUTTONS = 10_000;
const SPARE_SQUARES = 5;
const ZOOM_STEP = 1.25;
const NOTHING: Block = { left: 0, top: 0, right: 0, bottom: 0 };

export class BoardView {
  readonly element: HTMLElement;
  private readonly skin: Skin;
  private readonly grid: HTMLElement;
  private readonly regions = h("div.gp-regions");
  private readonly slab = h("div.gp-slab");
  private readonly scroller = h("div.gp-scroller", {}, this.slab);
  private readonly zoomer = h("div.gp-zoom", { hidden: true });
  private readonly edges: Edges;
  private readonly panel: Panel;
  private readonly layers = new Map<string, Overlay>();
  private readonly buttons = new Map<number, HTMLElement>();
  private decor = new Map<string, Decor>();
  private board: BoardScene | undefined;
  private built = NOTHING;
  private covered = NOTHING;
  private cursor = 0;
  private pitch = 0;
  private zoom = 1;
  private isCentred = false;

  constructor(
    private readonly shell: Shell,
    private readonly options: BoardOptions = {},
  ) {
    const { signal } = shell;
    this.skin = options.skin ?? "proof";
    this.element = h("div.gp-board", { "data-skin": this.skin, "data-drags": Boolean(options.drag) });
    this.grid = h("div.gp-grid", { role: "grid", "aria-label": options.label ?? "Board" });
    this.edges = new Edges((line) => options.line?.(line));
    this.panel = new Panel(this.element, this.skin === "sunflowers", signal);
    const { columns, rows, rowTallies } = this.edges;
    this.slab.append(
      this.panel.canvas,
      h("div.gp-corner"),
      columns,
      rows,
      this.grid,
      this.regions,
      rowTallies,
    );
    const fullScreen = iconButton("corners", "Full screen", () => shell.setFullScreen(!shell.isFullScreen));
    fullScreen.hidden = !document.fullscreenEnabled;
    this.zoomer.append(
      iconButton("minus", "Zoom out", () => this.zoomBy(1 / ZOOM_STEP)),
      iconButton("plus", "Zoom in", () => this.zoomBy(ZOOM_STEP)),
      fullScreen,
    );
    this.element.append(h("div.gp-frame", {}, this.scroller), this.zoomer);

    listen(this.grid, options, { step: (x, y) => this.step(x, y), moveTo: (name) => this.focus(name) });
    this.scroller.addEventListener("scroll", () => this.follow(), { passive: true });
    shell.root.addEventListener("gp-theme", () => this.panel.repaint());
    // Resizing inside the observer's own callback would be reported as a loop.
    const observer = new ResizeObserver(() => requestAnimationFrame(() => this.fit()));
    for (const element of [shell.host, this.scroller]) observer.observe(element);
    signal.addEventListener("abort", () => observer.disconnect());
    shell.root.addEventListener("fullscreenchange", () => this.fit());
    addEventListener("resize", () => this.fit(), { signal });
    this.followDensity();
    shell.watch<Overlay>("overlay", (overlay) => this.setOverlay("notebook", overlay));
  }

  show(board: BoardScene): void {
    const before = this.board;
    this.board = board;
    const sameShape = before?.width === board.width && before.height === board.height;
    if (!sameShape || before.perLine !== board.perLine || !before.tallies !== !board.tallies) {
      this.rebuild(board);
      return;
    }
    const changed = differences(before.cells, board.cells);
    const accented = Object.keys({ ...before.accents, ...board.accents })
      .filter((name) => before.accents[name] !== board.accents[name])
      .map((name) => indexOf(board, name));
    for (const index of [...changed, ...accented, ...differences(before.start, board.start)])
      this.dress(index);
    this.edges.showTallies(board);
    this.panel.show(board, changed);
  }

  /** Replace one named layer. Layers are drawn in the order in which they were first set. */
  setOverlay(layer: string, overlay: Overlay): void {
    const old = this.layers.get(layer);
    if (JSON.stringify(old) === JSON.stringify(overlay)) return;
    const before = this.decor;
    this.layers.set(layer, overlay);
    this.decor = mergeLayers(this.layers.values());
    if (!this.board) return;
    for (const name of new Set([...before.keys(), ...this.decor.keys()])) {
      if (JSON.stringify(before.get(name)) === JSON.stringify(this.decor.get(name))) continue;
      this.dress(indexOf(this.board, name));
      this.edges.light(name, this.decor.get(name));
    }
    if (old?.regions || overlay.regions) this.drawRegions(this.board);
  }

  /** What a screen reader calls a square. */
  describe(square: string): string {
    const { board } = this;
    return board ? describe(board, indexOf(board, square), this.skin, this.decor.get(square)) : square;
  }

  /** Move the keyboard to a square, or back to where it was. */
  focus(square?: string): void {
    if (!this.board) return;
    const index = square ? indexOf(this.board, square) : this.cursor;
    this.buttons.get(this.cursor)?.setAttribute("tabindex", "-1");
    this.cursor = index;
    this.scrollTo(nameOf(this.board, index));
    this.buttons.get(index)?.setAttribute("tabindex", "0");
    this.buttons.get(index)?.focus({ preventScroll: true });
  }

  /** On a board that scrolls, bring a square into the window, clear of the coordinates. */
  scrollTo(square: string): void {
    const { board, scroller, pitch, grid } = this;
    if (!board || !this.element.hasAttribute("data-scrolls") || indexOf(board, square) < 0) return;
    const [x, y] = placeOf(board, indexOf(board, square));
    const right = grid.offsetLeft + (x + 1) * pitch + this.edges.rowTallies.offsetWidth;
    scroller.scrollLeft = clamp(scroller.scrollLeft, right - scroller.clientWidth, x * pitch);
    scroller.scrollTop = clamp(
      scroller.scrollTop,
      grid.offsetTop + (y + 1) * pitch - scroller.clientHeight,
      y * pitch,
    );
    this.follow();
  }

  private rebuild(board: BoardScene): void {
    const isHuge = board.cells.length > MOST_BUTTONS;
    this.cursor = 0;
    this.zoom = 1;
    this.pitch = 0;
    set(this.grid, { "aria-rowcount": board.height, "aria-colcount": board.width });
    set(this.element, { "data-tallies": Boolean(board.tallies), "data-large": board.cells.length > 2000 });
    this.element.style.setProperty("--across", String(board.width));
    this.element.style.setProperty("--down", String(board.height));
    this.edges.build(board, Boolean(board.tallies));
    this.edges.showTallies(board);
    this.buildButtons(board, {
      left: 0,
      top: 0,
      right: isHuge ? 1 : board.width,
      bottom: isHuge ? 1 : board.height,
    });
    this.drawRegions(board);
    this.panel.show(board);
    this.isCentred = false;
    this.fit();
  }

  private buildButtons(board: BoardScene, block: Block): void {
    const hadFocus = this.grid.contains(rootOf(this.grid).activeElement);
    const [x, y] = placeOf(board, this.cursor);
    this.cursor = clamp(y, block.top, block.bottom - 1) * board.width + clamp(x, block.left, block.right - 1);
    this.built = block;
    this.buttons.clear();
    const rows: HTMLElement[] = [];
    for (let row = block.top; row < block.bottom; row++) {
      const element = h("div.gp-row", { role: "row", "aria-rowindex": row + 1 });
      for (let column = block.left; column < block.right; column++) {
        const index = row * board.width + column;
        const tabindex = index === this.cursor ? 0 : -1;
        const button = h("button", {
          type: "button",
          role: "gridcell",
          "aria-colindex": column + 1,
          tabindex,
        });
        this.buttons.set(index, button);
        this.dress(index);
        element.append(button);
      }
      rows.push(element);
    }
    this.grid.style.padding = `calc(${block.top} * var(--pitch)) 0 0 calc(${block.left} * var(--pitch))`;
    fill(this.grid, ...rows);
    if (hadFocus) this.buttons.get(this.cursor)?.focus({ preventScroll: true });
  }

  private dress(index: number): void {
    const [button, board] = [this.buttons.get(index), this.board];
    if (button && board) dress(button, board, index, this.skin, this.decor.get(nameOf(board, index)));
  }

  private drawRegions(board: BoardScene): void {
    const regions = [...this.layers.values()].flatMap((layer) => layer.regions ?? []);
    fill(this.regions, ...drawRegions(board, regions));
  }

  private step(across: number, down: number): void {
    const { board } = this;
    if (!board) return;
    const [x, y] = placeOf(board, this.cursor);
    const index = clamp(y + down, 0, board.height - 1) * board.width + clamp(x + across, 0, board.width - 1);
    this.focus(nameOf(board, index));
    this.buttons.get(index)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  private zoomBy(factor: number): void {
    const { scroller, pitch } = this;
    const [x, y] = [
      scroller.scrollLeft + scroller.clientWidth / 2,
      scroller.scrollTop + scroller.clientHeight / 2,
    ];
    this.zoom = clamp(this.zoom * factor, ZOOM_STEP ** -3, ZOOM_STEP ** 4);
    this.fit();
    const growth = this.pitch / pitch;
    scroller.scrollTo(x * growth - scroller.clientWidth / 2, y * growth - scroller.clientHeight / 2);
  }

  private fit(): void {
    const { board, scroller } = this;
    if (!board || !this.shell.host.clientWidth) return;
    const margins = this.slab.offsetWidth - this.grid.offsetWidth;
    const { fitted, isCramped } = fitPitch(board, this.shell, margins, this.options);
    const pitch = Math.floor(fitted * this.zoom);
    if (pitch !== this.pitch) this.element.style.setProperty("--pitch", `${pitch}px`);
    this.pitch = pitch;
    const scrolls =
      scroller.scrollWidth > scroller.clientWidth || scroller.scrollHeight > scroller.clientHeight;
    set(this.element, { "data-scrolls": scrolls });
    this.zoomer.hidden = !scrolls && this.zoom === 1 && !isCramped && !this.shell.isFullScreen;
    this.covered = NOTHING;
    if (!this.isCentred && scrolls) this.centreOnOpening(board);
    this.isCentred = true;
    this.follow();
  }

  /** A large board that is nearly all hidden opens with its numbers in the window. */
  private centreOnOpening(board: BoardScene): void {
    const { scroller, pitch } = this;
    const shown = [...board.start.matchAll(/[^.]/g)];
    const middle = shown[Math.floor(shown.length / 2)];
    if (!middle || shown.length > board.start.length / 4) return;
    this.buttons.get(this.cursor)?.setAttribute("tabindex", "-1");
    this.cursor = middle.index;
    this.buttons.get(this.cursor)?.setAttribute("tabindex", "0");
    const [x, y] = placeOf(board, middle.index);
    scroller.scrollTo(x * pitch - scroller.clientWidth / 2, y * pitch - scroller.clientHeight / 2);
  }

  /** Keep the panel, and on a huge board the buttons, under the window as it scrolls. */
  private follow(): void {
    const { board, pitch, scroller, slab, grid } = this;
    const { scrollLeft: left, scrollTop: top } = scroller;
    const [width, height] = [slab.offsetWidth, slab.offsetHeight];
    const around = (spare: number): Block => ({
      left: Math.max(Math.floor(left - spare), 0),
      top: Math.max(Math.floor(top - spare), 0),
      right: Math.min(Math.ceil(left + scroller.clientWidth + spare), width),
      bottom: Math.min(Math.ceil(top + scroller.clientHeight + spare), height),
    });
    if (!board || !pitch || !width || contains(this.covered, around(0))) return;
    const cover = around(SPARE_SQUARES * pitch);
    const [originX, originY] = [grid.offsetLeft, grid.offsetTop];
    this.covered = cover;
    this.panel.place({ pitch, originX, originY, cover });
    const block = {
      left: Math.max(Math.floor((cover.left - originX) / pitch), 0),
      top: Math.max(Math.floor((cover.top - originY) / pitch), 0),
      right: Math.min(Math.ceil((cover.right - originX) / pitch), board.width),
      bottom: Math.min(Math.ceil((cover.bottom - originY) / pitch), board.height),
    };
    if (!contains(this.built, block)) this.buildButtons(board, block);
  }

  /** Moving the window to a denser screen changes no size in CSS pixels. */
  private followDensity(): void {
    const changed = (): void => {
      this.panel.repaint();
      this.followDensity();
    };
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener("change", changed, { once: true, signal: this.shell.signal });
  }
}

function differences(before: string, after: string): number[] {
  const indexes: number[] = [];
  if (before === after) return indexes;
  for (let index = 0; index < after.length; index++) if (before[index] !== after[index]) indexes.push(index);
  return indexes;
}
