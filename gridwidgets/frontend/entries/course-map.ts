/** The map of the course. While it is in view, it looks again whenever any board on the page has saved. */

import { changeDetector, fill, h } from "../dom";
import type { CourseMapMoves, CourseMapScene, LessonScene, TaskScene } from "../scenes";
import { defineWidget, type Shell } from "../shell";
import "../styles/course.css";

const MARKS: Record<TaskScene["state"], string> = { done: "●", begun: "◐", "to do": "○" };

function mark({ title, state }: TaskScene): HTMLElement {
  const label = `${title}: ${state}`;
  return h("span", { role: "img", title: label, "aria-label": label, "data-state": state }, MARKS[state]);
}

function row({ to, title, idea, core, tasks }: LessonScene): HTMLElement {
  const name = h("span", {}, h("a", { href: to }, title), core && " ★");
  return h("li", {}, h("div", {}, name, h("span.gp-help", {}, idea), h("span", {}, ...tasks.map(mark))));
}

function followWork({ root, link, signal }: Shell<CourseMapScene, CourseMapMoves>): void {
  let isInView = false;
  const look = (): void => {
    if (isInView && link.pending.length < 2) link.send("look_again");
  };
  const sight = new IntersectionObserver((entries) => {
    isInView = Boolean(entries.at(-1)?.isIntersecting);
    look();
  });
  const saves = new MutationObserver((changes) => {
    if (changes.some(({ target }) => (target as Element).matches("[data-saved]:not(.gp-map)"))) look();
  });
  sight.observe(root);
  saves.observe(document.body, { subtree: true, attributeFilter: ["data-saved"] });
  // The work may have been done in another window.
  addEventListener("focus", look, { signal });
  signal.addEventListener("abort", () => {
    sight.disconnect();
    saves.disconnect();
  });
}

export default defineWidget<CourseMapScene, CourseMapMoves>("Map of the course", (shell) => {
  const [summary, list] = [h("p.gp-title"), h("ol")];
  const legend = ["★ core route", ...Object.entries(MARKS).map(([state, sign]) => `${sign} ${state}`)];
  const isNew = changeDetector();
  shell.root.classList.add("gp-map");
  shell.body.append(summary, list, h("p.gp-help", {}, legend.join(" · ")));
  followWork(shell);
  return (scene) => {
    summary.textContent = scene.summary;
    if (isNew(scene.lessons)) fill(list, ...scene.lessons.map(row));
  };
});
