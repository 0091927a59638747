/** Remembers how far down a lesson the learner was. Jupyter keeps that with its layout. */

import type { NotebookPanel } from "@jupyterlab/notebook";
import type { IStateDB } from "@jupyterlab/statedb";

const REST_MS = 300;

/** The cells above grow as they are drawn. Until the learner takes over, this one stays at the top. */
function holdInView({ content, disposed }: NotebookPanel, index: number): void {
  const scroller = content.outerNode;
  let heldAt = scroller.scrollTop;
  const hold = (): void => {
    const cell = content.widgets[index]?.node;
    if (!cell?.offsetParent) return;
    const view = content.node.getBoundingClientRect();
    const drift = cell.getBoundingClientRect().top - view.top;
    // Find in page, or a screen reader, can scroll away with no key or pointer that we see.
    if (scroller.scrollTop !== heldAt && Math.abs(drift) > view.height / 2) {
      release();
      return;
    }
    scroller.scrollTop += drift;
    heldAt = scroller.scrollTop;
  };
  const growth = new ResizeObserver(hold);
  for (const cell of content.widgets) growth.observe(cell.node);
  const release = (): void => growth.disconnect();
  for (const type of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(type, release, { capture: true, once: true, passive: true });
  }
  disposed.connect(release);
}

/** Resolves once the notebook is back at its place. */
export async function keepPlace(panel: NotebookPanel, state: IStateDB): Promise<void> {
  const { content } = panel;
  const key = (): string => `gridproof-place:${panel.context.path}`;
  const [saved] = await Promise.all([state.fetch(key()), panel.revealed]);
  const index = content.widgets.findIndex((cell) => cell.model.id === saved);
  if (index > 0) {
    content.activeCellIndex = index;
    await content.scrollToItem(index, "start").catch(() => {});
    holdInView(panel, index);
  }

  const note = (): void => {
    if (!panel.isVisible) return;
    const { top, height } = content.node.getBoundingClientRect();
    const cell = content.widgets.find(({ node }) => node.getBoundingClientRect().bottom > top + height / 4);
    if (cell) state.save(key(), cell.model.id);
  };
  let timer = 0;
  const noteAtRest = (): void => {
    clearTimeout(timer);
    timer = window.setTimeout(note, REST_MS);
  };
  content.node.addEventListener("scroll", noteAtRest, { capture: true, passive: true });
}
