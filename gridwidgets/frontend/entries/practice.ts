/** A Proof Sweeper with a choice of rule, and always another board. */

import { bar, button, choice, h, icon, write } from "../dom";
import { Sweeper } from "../proof/sweeper";
import type { PracticeMoves, PracticeScene } from "../scenes";
import { defineWidget } from "../shell";

export default defineWidget<PracticeScene, PracticeMoves>("Practice", (shell) => {
  const { link } = shell;
  const sweeper = new Sweeper(shell);
  const options = link.scene.rules.map((rule) => [rule, rule] as const);
  const rules = choice("Rule to practise", options, (rule) => link.sendAlways("choose", { rule }));
  const solved = h("span.gp-facts");
  const another = button(["Another board", icon("next")], () => link.send("another"));
  shell.body.append(bar(rules.element, another, solved));
  return (scene) => {
    sweeper.show(scene);
    rules.show(scene.rule);
    write(solved, `${scene.solved} solved`);
    another.classList.toggle("gp-primary", scene.proof.finished);
  };
});
