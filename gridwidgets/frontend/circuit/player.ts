/** A finished proof that plays itself on the board, so that it can be watched travelling along the wires. */

import { clamp, MINE, SAFE, withCells } from "../board/geometry";
import { bar, button, fill, h, icon, iconButton, set, write } from "../dom";
import { isProved, lineOverlay, supposedAt } from "../proof/scene";
import type { BoardScene, CircuitMoves, Overlay, WatchScene } from "../scenes";
import type { Shell } from "../shell";

/** The most that a proof takes, and the longest and shortest wait between pictures, in milliseconds. */
const [WHOLE, SLOWEST, QUICKEST] = [7000, 550, 80];

export class Player {
  readonly element: HTMLElement;
  private readonly slider = h("input", { type: "range", min: 0, "aria-label": "Line of the proof" });
  private readonly play = button("", () => (this.timer ? this.go(this.place) : this.start()));
  private readonly line = h("p.gp-watched");
  private readonly outcome = h("p.gp-outcome.gp-remark", { role: "status" });
  private readonly controls: HTMLElement;
  private readonly find: HTMLElement;
  private length = 0;
  private place = 0;
  private timer = 0;
  private round = -1;

  constructor(private readonly shell: Shell<unknown, CircuitMoves>) {
    this.find = button("Find inputs that fit", () => shell.link.send("find_inputs"));
    this.slider.addEventListener("input", () => this.go(this.slider.valueAsNumber));
    this.controls = bar(
      this.play,
      iconButton("back", "Previous line", () => this.go(this.place - 1)),
      this.slider,
      iconButton("next", "Next line", () => this.go(this.place + 1)),
    );
    this.element = h(
      "div.gp-player.gp-stack",
      {},
      this.controls,
      this.line,
      this.outcome,
      h("div", {}, this.find),
    );
    shell.signal.addEventListener("abort", () => this.stop());
  }

  /** Returns the board as it stands at the present frame, and what that frame lights. */
  show({ frames, outcome, canFind }: WatchScene, board: BoardScene): [BoardScene, Overlay] {
    const { round } = this.shell.link.scene.link;
    this.length = frames.length;
    if (round !== this.round) {
      const isFirst = this.round < 0;
      this.round = round;
      this.stop();
      this.place = this.length;
      if (!isFirst && !matchMedia("(prefers-reduced-motion: reduce)").matches) this.run();
    }
    const frame = frames[this.place - 1];
    const atEnd = this.place === this.length;
    set(this.slider, { max: this.length });
    this.slider.value = String(this.place);
    const label = this.timer ? "Pause" : atEnd ? "Replay" : "Play";
    if (this.play.textContent !== label) fill(this.play, !this.timer && icon("play"), label);
    set(this.controls, { hidden: !this.length });
    set(this.line, { hidden: !this.length });
    fill(this.line, frame ? `${frame.id}. ` : "The board at the start", h("code", {}, frame?.typed.trim()));
    write(this.outcome, atEnd ? outcome : "");
    set(this.find, { hidden: !canFind || !atEnd });
    const proved = frames.slice(0, this.place).filter(isProved);
    const changes = proved.flatMap((each) => Object.entries(each.settled ?? {}));
    const cells = changes.map(([square, mine]): [string, string] => [square, mine ? MINE : SAFE]);
    const overlay = frame && !atEnd ? lineOverlay(frame, supposedAt(frames, this.place - 1)) : {};
    return [{ ...board, cells: withCells(board, board.start, cells) }, overlay];
  }

  get isPlaying(): boolean {
    return this.timer !== 0;
  }

  stop(): void {
    clearInterval(this.timer);
    this.timer = 0;
  }

  private start(): void {
    this.run();
    this.shell.refresh();
  }

  private run(): void {
    if (!this.length) return;
    if (this.place === this.length) this.place = 0;
    const [began, from] = [performance.now(), this.place];
    const each = Math.min(WHOLE / this.length, SLOWEST);
    // The clock sets the pace, so that a slow machine skips frames and still ends on time.
    const tick = (): void => {
      this.place = Math.min(from + Math.round((performance.now() - began) / each), this.length);
      if (this.place === this.length) this.stop();
      this.shell.refresh();
    };
    this.timer = setInterval(tick, Math.max(each, QUICKEST));
  }

  private go(place: number): void {
    this.stop();
    this.place = clamp(place, 0, this.length);
    this.shell.refresh();
  }
}
