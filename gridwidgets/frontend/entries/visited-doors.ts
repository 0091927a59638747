/** Watches the list of doors in its cell's output, and ticks those that were visited. */

import type { AnyWidget } from "@anywidget/types";
import { set } from "../dom";
import { Link } from "../link";
import type { VisitedDoorsMoves, VisitedDoorsScene } from "../scenes";
import "../styles/doors.css";

const visitedDoors: AnyWidget = () => {
  let link: Link<VisitedDoorsScene, VisitedDoorsMoves>;
  return {
    initialize({ model, signal }) {
      link = new Link(model, signal);
    },
    render({ el, signal }) {
      const doors = (): Element[] => [
        ...(el.closest(".jp-OutputArea")?.querySelectorAll(".gp-doors a") ?? []),
      ];
      const tick = (): void => {
        for (const [place, door] of doors().entries())
          set(door.parentElement ?? door, { "data-visited": link.scene.visited[place] });
      };
      const notice = (event: Event): void => {
        const place = doors().findIndex((door) => door.contains(event.target as Node));
        if (place >= 0) link.send("visit", { place });
      };
      for (const type of ["click", "auxclick"]) addEventListener(type, notice, { capture: true, signal });
      link.addEventListener("change", tick, { signal });
      // The view joins the page only after it is rendered.
      const observer = new ResizeObserver(tick);
      observer.observe(el);
      signal.addEventListener("abort", () => observer.disconnect());
    },
  };
};

export default visitedDoors;
