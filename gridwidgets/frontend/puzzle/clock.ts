/** The timer. Python keeps the time; this only counts on from its last word. */

import { h, set, write } from "../dom";
import type { PuzzleMoves, PuzzleScene } from "../scenes";
import type { Shell } from "../shell";

export function minutes(seconds: number): string {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export function figure(label: string, value: HTMLElement): HTMLElement {
  return h("div.gp-figure", {}, h("span", {}, label), value);
}

export class ClockFace {
  private readonly digits = h("strong", { role: "timer" });
  readonly element = figure("Time", this.digits);
  private clock: PuzzleScene["clock"] | undefined;
  private heardAt = 0;
  private timer = 0;
  private onScreen = false;
  private pausedHere = false;

  constructor(
    private readonly shell: Shell<unknown, PuzzleMoves>,
    private readonly ticked?: (seconds: number) => void,
  ) {
    const { link, signal } = shell;
    const observer = new IntersectionObserver((entries) => {
      this.onScreen = entries.at(-1)?.isIntersecting ?? false;
      this.tick();
    });
    observer.observe(shell.root);
    signal.addEventListener("abort", () => {
      observer.disconnect();
      clearTimeout(this.timer);
    });
    // Time in another browser tab is not time spent on the puzzle.
    const followTab = (): void => {
      if (document.hidden ? this.clock?.running : this.pausedHere)
        link.send(document.hidden ? "pause" : "resume");
      this.pausedHere = document.hidden && Boolean(this.clock?.running);
    };
    document.addEventListener("visibilitychange", followTab, { signal });
  }

  show({ clock, options }: PuzzleScene): void {
    if (clock !== this.clock) this.heardAt = performance.now();
    this.clock = clock;
    set(this.element, { hidden: !options.timer });
    this.tick();
  }

  private tick(): void {
    clearTimeout(this.timer);
    if (!this.clock) return;
    const { seconds, limit, running } = this.clock;
    const now = running ? Math.min(seconds + (performance.now() - this.heardAt) / 1000, limit) : seconds;
    write(this.digits, minutes(now));
    this.ticked?.(now);
    const goesOn = running && now < limit && this.onScreen && this.shell.link.status !== "dead";
    if (goesOn) this.timer = setTimeout(() => this.tick(), 1000 - ((now * 1000) % 1000));
  }
}
