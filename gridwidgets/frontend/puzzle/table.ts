/** What the two puzzles have in common on the page. Each adds its own gestures and controls to the parts here. */

import type { Gestures } from "../board/gestures";
import type { Skin } from "../board/square";
import { BoardView } from "../board/view";
import { bar, button, checkbox, enable, fill, h, icon, primary, set, write } from "../dom";
import { type Arguments, pendingMoves } from "../link";
import { ProofPanel } from "../proof/panel";
import type { PuzzleMoves, PuzzleScene } from "../scenes";
import type { Shell } from "../shell";
import { ClockFace, minutes } from "./clock";
import { type Mark, Marks } from "./scene";
import { WhyBox } from "./why";
import "../styles/puzzle.css";

export interface Game<Scene> extends Gestures {
  skin: Skin;
  title: string;
  /** Paint an unanswered move other than `mark`, as Python is expected to make it. */
  foresee(marks: Marks, move: { name: string }): void;
  /** Put a hint into the game's own words. */
  reword?(text: string): string;
  /** Called each second while the clock runs, and with each scene. */
  ticked?(seconds: number): void;
  /** What Why? costs, if anything. */
  whyCosts?: string;
  /** What to say when the game is over. */
  ending(scene: Scene): string;
  /** Deal another board like this one. */
  again(): void;
}

export class Table<Scene extends PuzzleScene> {
  readonly view: BoardView;
  readonly top = bar();
  readonly heading = h("div.gp-heading", {}, this.top);
  readonly figures = h("div.gp-figures");
  /** Controls for marking, which proof mode puts away: a row of tools, and a row of buttons. */
  readonly tools = bar();
  readonly actions = bar();
  readonly keys = h("p.gp-help.gp-keys");
  private readonly options = h("div.gp-bar.gp-options");
  private readonly marking = h("div.gp-desk.gp-stack", {}, this.tools, this.actions);
  private readonly outcome = h("p");
  private readonly banner = h("div.gp-banner.gp-desk.gp-stack");
  private readonly best = h("div.gp-best");
  private readonly clock: ClockFace;
  private readonly why: WhyBox;
  private readonly panel: ProofPanel;
  private readonly undo: HTMLElement;
  private readonly ask: HTMLElement;
  private readonly wipe: HTMLElement;
  private readonly switches: ((scene: Scene) => void)[] = [];
  private marks: Marks;
  private last: Scene | undefined;

  constructor(
    private readonly shell: Shell<Scene, PuzzleMoves>,
    private readonly game: Game<Scene>,
  ) {
    const { link } = shell;
    this.marks = new Marks(link.scene);
    this.view = new BoardView(shell, {
      ...this.gestures(),
      skin: game.skin,
      label: game.title,
      beside: 21,
      pitch: [1.5, 3.75],
    });
    this.panel = new ProofPanel(shell, this.view, "Why?");
    this.clock = new ClockFace(shell, game.ticked);
    this.why = new WhyBox(shell, game.reword);
    this.undo = button([icon("undo"), "Undo"], () => link.send("undo"));
    this.ask = button([icon("bulb"), "Why?"], () => link.send("hint"), { title: game.whyCosts });
    const next = primary(button("Next puzzle", () => game.again()));
    const replay = button("Play it again", () => link.send("start_again"));

    this.top.append(h("strong.gp-title", {}, game.title));
    this.figures.append(this.clock.element);
    this.actions.append(this.undo, this.ask);
    this.marking.append(this.why.element);
    this.banner.append(this.outcome, bar(next, replay));
    this.addSwitch(
      "Proof mode",
      "set_proof_mode",
      (on) => [{ on }],
      (scene) => Boolean(scene.proof),
    );
    this.addOption("Timer", "timer");
    this.wipe = button("Start again", () => link.send("start_again"));
    const side = h(
      "div.gp-side",
      {},
      this.figures,
      this.banner,
      this.marking,
      this.panel.element,
      this.options,
      this.best,
      this.keys,
      this.wipe,
    );
    shell.root.classList.add("gp-puzzle");
    shell.body.append(this.heading, h("div.gp-table", {}, this.view.element, side));
  }

  /** A square's mark as it shows now, or nothing if the player cannot change it. */
  markOf(square: string): Mark | undefined {
    return this.marks.canChange(square) ? this.marks.get(square) : undefined;
  }

  mark(square: string, mark: Mark, joined = false): void {
    if (!this.markOf(square)) return;
    this.shell.link.send("mark", { squares: [square], mark, joined });
    this.shell.say(this.view.describe(square));
  }

  addOption(label: string, name: string, otherwise = (): boolean => false): void {
    this.addSwitch(
      label,
      "set_option",
      (value) => [{ name, value }],
      (scene) => scene.options[name] ?? otherwise(),
    );
  }

  show(scene: Scene): void {
    const { root, link } = this.shell;
    this.shell.setDark(scene.options.dark ?? null);
    this.marks = new Marks(scene);
    for (const move of pendingMoves(link)) {
      if (move.name === "mark") this.marks.paint(move.args.squares, move.args.mark);
      else this.game.foresee(this.marks, move);
    }
    if (scene.proof) this.panel.show(scene.proof, scene.board);
    else {
      this.panel.leave();
      this.view.show(this.marks.board);
    }
    this.view.setOverlay("why", this.why.show(scene.why, scene.board));
    const playing = scene.status === "playing";
    set(root, {
      "data-status": scene.status,
      "data-finished": scene.status === "won",
      "data-proving": Boolean(scene.proof),
    });
    set(this.panel.element, { hidden: !scene.proof });
    for (const part of [this.marking, this.keys, this.wipe])
      set(part, { hidden: Boolean(scene.proof) || !playing });
    set(this.banner, { hidden: playing });
    enable(this.undo, scene.canUndo || link.pending.length > 0);
    enable(this.ask, !scene.why?.lines.length);
    for (const show of this.switches) show(scene);
    this.clock.show(scene);
    if (scene !== this.last) this.showResults(scene);
    this.last = scene;
  }

  private showResults(scene: Scene): void {
    const place = scene.best.findIndex((run) => run.here);
    const rank = scene.unranked
      ? `No best time, as ${scene.unranked}.`
      : place === 0
        ? "Your best time yet."
        : "";
    const outcome =
      scene.status === "playing" ? "" : `${this.game.ending(scene)} ${scene.status === "won" ? rank : ""}`;
    if (outcome && this.last?.status === "playing") this.shell.say(outcome);
    write(this.outcome, outcome);
    set(this.best, { hidden: !scene.best.length || !scene.options.timer || Boolean(scene.proof) });
    if (JSON.stringify(scene.best) === JSON.stringify(this.last?.best)) return;
    const times = scene.best.map((run) => h("li", { "aria-current": run.here }, minutes(run.seconds)));
    fill(this.best, h("span", {}, "Best times"), h("ol", { "aria-label": "Best times" }, ...times));
  }

  private addSwitch<Name extends keyof PuzzleMoves>(
    label: string,
    move: Name,
    args: (on: boolean) => Arguments<PuzzleMoves[Name]>,
    isOn: (scene: Scene) => boolean,
  ): void {
    const { link } = this.shell;
    const { element, box } = checkbox(label, (on) => link.sendAlways(move, ...args(on)));
    this.options.append(element);
    this.switches.push((scene) => {
      if (!link.unanswered(move).length) box.checked = isOn(scene);
    });
  }

  /** In proof mode the board belongs to the proof panel. */
  private gestures(): Gestures {
    const { game } = this;
    const player = (): Gestures => (this.shell.link.scene.proof ? this.panel : game);
    const common = (key: string, square: string): boolean => {
      if (key === "u") this.undo.click();
      else if (key === "w" || key === "?") this.ask.click();
      else if (key === "backspace" || key === "delete") this.mark(square, "none");
      else return false;
      return true;
    };
    return {
      tap: (square) => player().tap?.(square),
      press: (square) => player().press?.(square),
      line: (line) => player().line?.(line),
      key: (key, square) => player().key?.(key, square) || (player() === game && common(key, square)),
      drag: game.drag && ((from) => player().drag?.(from)),
    };
  }
}
