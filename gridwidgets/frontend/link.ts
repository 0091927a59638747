/** The line to Python: numbered moves go out until a scene acknowledges them. One link serves all views. */

import type { AnyModel } from "@anywidget/types";
import type { LinkScene, NumberedMove } from "./scenes";
import { forgetUnsent, keepUnsent, unsentMoves } from "./unsent";

/** A move's arguments may be left out if none of them is required. */
export type Arguments<Args> = object extends Args ? [args?: Args] : [args: Args];
/** One of these moves on its way. Its `name` tells which arguments it has. */
export type Pending<Moves> = {
  [Name in keyof Moves]: { number: number; name: Name; args: Moves[Name] };
}[keyof Moves];

const BLINK = 100;
const FIRST_WAIT = 1500;
const LONGEST_WAIT = 6000;

export class Link<Scene, Moves> extends EventTarget {
  /** Moves that Python has not answered yet. Views paint them over the scene. */
  pending: NumberedMove[] = [];
  status: "live" | "waiting" | "dead" = "live";
  /** An answer is taking long enough to notice. */
  isSlow = false;
  private readonly page = Math.random().toString(36).slice(2);
  private sent = 0;
  private timer = 0;
  /** The work on show, this page's moves on it that are not yet saved, and whether the browser holds them. */
  private work = "";
  private unsaved: NumberedMove[] = [];
  private isKept = false;
  /** What to do once everything sent so far is saved. */
  private onceSaved: (() => void)[] = [];

  constructor(
    readonly model: AnyModel,
    signal: AbortSignal,
  ) {
    super();
    model.on("change:_scene", () => this.acknowledge());
    model.on("change:changes", () => this.followWork());
    model.on("comm_live_update", () => {
      this.status = "dead";
      this.isSlow = true;
      clearTimeout(this.timer);
      this.changed();
    });
    signal.addEventListener("abort", () => clearTimeout(this.timer));
    this.greetScene();
  }

  get scene(): Scene & { link: LinkScene } {
    return this.model.get("_scene");
  }

  /** Python answers a move first, and saves it a moment later. */
  get isSaved(): boolean {
    return !this.pending.length && this.model.get("changes") >= this.scene.link.changes;
  }

  /** A stopped board still takes moves, if the browser can keep them for the widget that follows it. */
  get takesMoves(): boolean {
    return this.status !== "dead" || this.isKept;
  }

  /** Call the `@move` method of this name. It is dropped if the board has changed by the time it arrives. */
  send<Name extends keyof Moves & string>(name: Name, ...[args]: Arguments<Moves[Name]>): void {
    this.queue(name, args, this.scene.link.round);
  }

  /** The same, for a move that makes sense on any board, such as dealing or changing an option. */
  sendAlways<Name extends keyof Moves & string>(name: Name, ...[args]: Arguments<Moves[Name]>): void {
    this.queue(name, args, null);
  }

  /** The arguments of each unanswered move of this name. */
  unanswered<Name extends keyof Moves>(name: Name): Moves[Name][] {
    return this.pending.filter((move) => move.name === name).map((move) => move.args as Moves[Name]);
  }

  private queue(name: string, args: unknown, round: number | null): void {
    const isDead = this.status === "dead";
    if (!this.takesMoves || (isDead && round === null)) return;
    const move = { number: ++this.sent, round, name, args: args ?? {} } as NumberedMove;
    this.pending.push(move);
    this.unsaved.push(move);
    this.followWork();
    if (!isDead) {
      this.transmit({ moves: [move] });
      if (this.pending.length === 1) this.awaitAnswer();
    }
    this.changed();
  }

  private transmit(message: { moves: NumberedMove[]; onScreen?: true }): void {
    try {
      this.model.send({ page: this.page, ...message });
    } catch {
      // Jupyter throws once its kernel is gone. The moves stay pending, and the player is told so.
    }
  }

  /** Keep the browser's copy of the unsaved moves up to date. */
  private followWork(): void {
    const { work, round, changes } = this.scene.link;
    const areAnswersSaved = this.model.get("changes") >= changes;
    this.unsaved = this.unsaved.filter(
      (move) => move.round === round && (!areAnswersSaved || this.pending.includes(move)),
    );
    if (work !== this.work) keepUnsent(this.work, this.page, []);
    this.isKept = Boolean(work) && keepUnsent(work, this.page, this.unsaved);
    if (this.isSaved) for (const act of this.onceSaved.splice(0)) act();
    this.work = work;
  }

  private greetScene(): void {
    const { work, unkept } = this.scene.link;
    const isNewWork = work !== this.work;
    this.followWork();
    if (unkept) this.transmit({ moves: [], onScreen: true });
    if (!isNewWork) return;
    for (const [page, moves] of unsentMoves(work)) {
      if (page === this.page) continue;
      this.queue("catch_up", { work, page, moves }, null);
      this.onceSaved.push(() => forgetUnsent(work, page, moves.at(-1)?.number ?? 0));
    }
  }

  private awaitAnswer(): void {
    clearTimeout(this.timer);
    if (!this.pending.length) {
      this.isSlow = false;
      return;
    }
    this.timer = setTimeout(() => {
      this.isSlow = true;
      this.resendAfter(FIRST_WAIT);
      this.changed();
    }, BLINK);
  }

  private resendAfter(wait: number): void {
    this.timer = setTimeout(() => {
      this.status = "waiting";
      this.transmit({ moves: this.pending });
      this.resendAfter(Math.min(wait * 2, LONGEST_WAIT));
      this.changed();
    }, wait);
  }

  private acknowledge(): void {
    const { received, round } = this.scene.link;
    const before = this.pending.length;
    this.pending = this.pending.filter((move) => move.number > (received[this.page] ?? 0));
    if (this.pending.length < before || !before) {
      this.status = "live";
      this.awaitAnswer();
    }
    // Python will drop these, so no view should paint them. Their numbers must still arrive.
    for (const move of this.pending) if (move.round !== null && move.round !== round) move.name = "publish";
    this.greetScene();
    this.changed();
  }

  private changed(): void {
    this.dispatchEvent(new Event("change"));
  }
}

/** The unanswered moves in order, for a view that paints several sorts. */
export function pendingMoves<Moves>(link: Link<unknown, Moves>): Pending<Moves>[] {
  return link.pending as unknown as Pending<Moves>[];
}
