/** What surrounds an exercise whose answer is not a free proof: its heading, verdict, hints and buttons. */

import { bar, button, enable, h, icon, set, write } from "../dom";
import { Heading, wholeBoardFacts } from "../heading";
import { HintBox } from "../proof/hints";
import type { AnswerMoves, AnswerScene } from "../scenes";
import type { Shell } from "../shell";
import "../styles/proof.css";
import "../styles/exercise.css";

export class Frame {
  readonly heading = new Heading();
  readonly footer: HTMLElement;
  private readonly message = h("p.gp-remark", { role: "status" });
  private readonly point = h("p.gp-banner", { role: "status" });
  private readonly hints: HintBox;
  private readonly hint: HTMLElement;
  private readonly again: HTMLElement;

  constructor(private readonly shell: Shell<unknown, AnswerMoves>) {
    this.hints = new HintBox(shell, "", () => {});
    this.hint = button([icon("bulb"), "Hint"], () => shell.link.send("hint"));
    this.again = button("Start again", () => shell.link.send("start_again"));
    const buttons = bar(this.hint, this.again);
    this.footer = h("div.gp-footer.gp-stack", {}, this.message, this.point, buttons, this.hints.element);
  }

  show(scene: AnswerScene): void {
    const { finished, goal, board } = scene;
    this.heading.show(scene.title, scene.task, wholeBoardFacts(board));
    write(this.message, scene.message);
    write(this.point, scene.point);
    const status = finished ? "Done" : goal.length ? `Goal: ${goal.join(", ")}` : "";
    this.heading.showProgress(status, finished);
    set(this.shell.root, { "data-finished": finished });
    this.hints.show(finished ? [] : scene.advice, []);
    enable(this.hint, scene.moreHints && !finished);
    enable(this.again, scene.begun);
  }
}
