/** Where one can go on to from a lesson, with a tick for each door that was visited. */

import { changeDetector, fill, h } from "../dom";
import type { DoorScene, DoorsMoves, DoorsScene } from "../scenes";
import { defineWidget } from "../shell";
import "../styles/course.css";

export default defineWidget<DoorsScene, DoorsMoves>("Doors", (shell) => {
  const list = h("ul.gp-doors");
  const isNew = changeDetector();
  shell.body.append(list);

  const item = ({ to, title, why, visited }: DoorScene, place: number): HTMLElement => {
    const isOnWeb = !to.endsWith(".ipynb");
    const link = h("a", { href: to, ...(isOnWeb && { target: "_blank", rel: "noopener" }) }, title);
    for (const type of ["click", "auxclick"]) {
      link.addEventListener(type, () => shell.link.send("visit", { place }));
    }
    return h("li", { "data-visited": visited }, link, isOnWeb && " (on the web)", `. ${why}`);
  };
  return ({ doors }) => {
    if (isNew(doors)) fill(list, ...doors.map(item));
  };
});
