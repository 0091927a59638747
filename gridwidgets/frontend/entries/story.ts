/** A Proof Sweeper with a story. Each option that it offers is a line for the checker. */

import { button, changeDetector, fill, h, set } from "../dom";
import { Sweeper } from "../proof/sweeper";
import type { LuciaCaseMoves, LuciaCaseScene, OptionScene } from "../scenes";
import { defineWidget } from "../shell";
import "../styles/exercise.css";

export default defineWidget<LuciaCaseScene, LuciaCaseMoves>("Story", (shell) => {
  const sweeper = new Sweeper(shell);
  const page = h("div.gp-story.gp-stack", { "aria-live": "polite" });
  const options = h("div.gp-options", { role: "group", "aria-label": "What does she write?" });
  sweeper.heading.element.after(page, options);

  const offer = ({ thought, line, tried }: OptionScene): HTMLElement =>
    button(
      [h("span", {}, `“${thought}”`), h("code", {}, line)],
      () => shell.link.send("add", { text: line }),
      { "data-tried": tried },
    );

  const isNew = changeDetector();
  return (scene) => {
    const { heading, text, consequence, accepted } = scene.story;
    sweeper.show(scene);
    if (!isNew(scene.story)) return;
    const sequel = consequence && h("p.gp-consequence", { "data-accepted": accepted }, consequence);
    // A line that holds ends its chapter, and one that is refused leaves her where she was.
    const told = accepted || !consequence ? text.map((paragraph) => h("p", {}, paragraph)) : [];
    fill(page, accepted && sequel, h("strong", {}, heading), ...told, !accepted && sequel);
    fill(options, ...scene.story.options.map(offer));
    set(options, { hidden: !scene.story.options.length });
  };
});
