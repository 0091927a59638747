/** The proof beside a board: its lines, the composer, hints and the step-through. It also lights the board. */

import { type Accent, cellAt, HIDDEN } from "../board/geometry";
import { lighting } from "../board/overlay";
import type { BoardView } from "../board/view";
import { bar, button, changeDetector, enable, h, icon, set } from "../dom";
import type { BoardScene, LineScene, Overlay, ProofMoves, ProofScene } from "../scenes";
import type { Shell } from "../shell";
import { Composer } from "./composer";
import { HintBox, hintOverlay } from "./hints";
import { LineList, spokenVerdict } from "./lines";
import { Replay } from "./replay";
import { LineFeed, lineOverlay, supposedAt } from "./scene";
import "../styles/proof.css";

export class ProofPanel {
  readonly element = h("div.gp-proof");
  /** Undo, Hint and Step through. A widget may add its own buttons. */
  readonly toolbar = bar();
  readonly composer: Composer;
  private readonly feed: LineFeed;
  private readonly list: LineList;
  private readonly hints: HintBox;
  private readonly replay: Replay;
  private readonly desk = h("div.gp-desk.gp-stack");
  private readonly undo: HTMLElement;
  private readonly hint: HTMLElement;
  private readonly stepThrough: HTMLElement;
  private board: BoardScene | undefined;
  private lines: LineScene[] = [];
  private known: Map<number, string> | undefined;
  private readonly isNewRound = changeDetector();
  /** The square that the board last scrolled to. */
  private followed: string | undefined;
  /** The line under the pointer or the focus, and the line that was written last. */
  private looked: number | undefined;
  private latest: number | undefined;

  constructor(
    private readonly shell: Shell<unknown, ProofMoves>,
    private readonly view: BoardView,
    hintLabel = "Hint",
  ) {
    const { link } = shell;
    this.feed = new LineFeed(link);
    this.composer = new Composer(shell, (square) => this.press(square));
    this.replay = new Replay(shell);
    this.hints = new HintBox(shell, "Write it", (lines) => link.send("add", { text: lines.join("\n") }));
    this.list = new LineList({
      look: (id) => {
        this.looked = id;
        shell.refresh();
      },
      edit: (line) => this.composer.open("edit", line),
      insertAbove: (line) => this.composer.open("add", line),
      remove: (line) => link.send("delete", { ids: [line.id] }),
      confirm: (line) => {
        link.send("confirm", { id: line.id });
        this.composer.focus();
      },
      alter: (line) => this.composer.alter(line),
      cite: (fact) => this.composer.cite(fact),
    });
    this.undo = button([icon("undo"), "Undo"], () => link.send("undo"));
    this.hint = button([icon("bulb"), hintLabel], () => link.send("hint"));
    this.stepThrough = button([icon("play"), "Step through"], () => this.replay.open());
    this.toolbar.append(this.undo, this.hint, this.stepThrough);
    this.desk.append(this.list.element, this.composer.element, this.toolbar, this.hints.element);
    this.element.append(this.desk, this.replay.element);
  }

  /** The newest line that this page has seen. */
  get newestId(): number {
    return this.lines.reduce((newest, line) => Math.max(newest, line.id), 0);
  }

  // The board's gestures: pass these to the BoardView.

  tap(square: string): void {
    if (this.board && !this.replay.isOpen) this.composer.tap(this.board, square);
  }

  press(square: string): void {
    if (!this.board || this.replay.isOpen || cellAt(this.board, square) !== HIDDEN) return;
    const on = this.board.accents[square] !== "flag";
    this.shell.link.send("flag", { square, on });
    this.shell.say(this.view.describe(square));
  }

  line(line: string): void {
    if (this.board && this.board.perLine !== null && !this.replay.isOpen) this.composer.cite(line);
  }

  key(key: string, square: string): boolean {
    const actions: Record<string, () => void> = {
      f: () => this.press(square),
      u: () => this.undo.click(),
      h: () => this.hint.click(),
      t: () => this.composer.focus(),
    };
    actions[key]?.();
    return key in actions;
  }

  /** Shows the proof, and shows the board in the view that was given. */
  show(proof: ProofScene, board: BoardScene): void {
    const { link } = this.shell;
    this.lines = this.feed.lines(proof);
    this.board = { ...board, accents: this.withPendingFlags(board.accents) };
    this.noticeNewLines();
    set(this.desk, { hidden: this.replay.isOpen });
    set(this.replay.element, { hidden: !this.replay.isOpen });
    this.view.setOverlay("goal", { lit: lighting(proof.goal, "goal") });
    if (this.replay.isOpen) {
      const [then, overlay] = this.replay.show(board, this.lines, proof.story);
      this.view.show(then);
      this.light(overlay);
      return;
    }
    this.list.show(this.lines);
    this.composer.show(proof, board, this.lines);
    this.hints.show(proof.left ? proof.advice : [], proof.hints);
    enable(this.undo, proof.canUndo || link.pending.length > 0);
    enable(this.hint, proof.moreHints);
    enable(this.stepThrough, this.lines.length > 0);
    this.view.show(this.board);
    this.light(this.overlay(proof, board));
  }

  /** Take the proof's lights off the board, for a widget that is putting the panel away. */
  leave(): void {
    this.replay.isOpen = false;
    this.view.setOverlay("proof", {});
  }

  private light(overlay: Overlay): void {
    this.view.setOverlay("proof", overlay);
    const first = Object.entries(overlay.lit ?? {}).find(([square]) => /^[A-Z]+\d+$/.test(square))?.[0];
    const isPointing = !this.composer.isEmpty && !this.replay.isOpen;
    if (first && first !== this.followed && !isPointing) this.view.scrollTo(first);
    this.followed = first;
  }

  private overlay(proof: ProofScene, board: BoardScene): Overlay {
    const place = (id: number | undefined): number => this.lines.findLastIndex((line) => line.id === id);
    const ofLine = (at: number): Overlay | undefined => {
      const line = this.lines[at];
      return line && lineOverlay(line, supposedAt(this.lines, at));
    };
    const looked = ofLine(place(this.looked));
    if (looked) return looked;
    const { draft } = this.composer;
    const hinted = hintOverlay(proof.hints, board);
    const latest = place(this.latest);
    if (!draft.text && !proof.hints.length && this.lines[latest]?.problem) return ofLine(latest) ?? {};
    return {
      lit: { ...hinted.lit, ...draft.overlay.lit },
      ghosts: { ...proof.supposed, ...draft.overlay.ghosts },
    };
  }

  private withPendingFlags(accents: Record<string, Accent>): Record<string, Accent> {
    const result = { ...accents };
    for (const { square, on } of this.shell.link.unanswered("flag")) {
      if (on) result[square] = "flag";
      else delete result[square];
    }
    return result;
  }

  /** Speak the verdict on what has just been written, and scroll to it. */
  private noticeNewLines(): void {
    const known = this.isNewRound(this.shell.link.scene.link.round) ? undefined : this.known;
    const stamp = (line: LineScene): string => (line.pending ? "" : line.typed);
    const fresh = this.lines.filter((line) => known?.get(line.id) !== stamp(line));
    if (fresh.length || known?.size !== this.lines.length) {
      this.known = new Map(this.lines.map((line) => [line.id, stamp(line)]));
    }
    const written = fresh.filter((line) => !line.automatic);
    const line = (known && written.find((each) => each.problem)) || written.at(-1);
    if (!line) return;
    this.latest = line.id;
    // A pointer that only rests on the list must not hide a new counterexample.
    if (line.problem) this.looked = undefined;
    this.list.scrollTo(line.problem ? line.id : (fresh.at(-1) ?? line).id);
    if (known && !line.pending) this.shell.say(spokenVerdict(line, this.lines.indexOf(line) + 1));
  }
}
