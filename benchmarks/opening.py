"""From opening lesson 2 to its first live board, against one bare anywidget that is run at once.

It is timed from a JupyterLab that is already loaded, and with `--link` from the notebook's address.
Each opening has a new browser window, folder and kernel. The same anywidget above lesson 2's cells, with
the extension idle, shows what JupyterLab itself takes to draw them. The three take turns, and the first round
is dropped. These are wall-clock times in real JupyterLab, so run this on a quiet machine.
Needs `chromium`.
"""

import secrets
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

import nbformat
from playwright.sync_api import sync_playwright

from lessons.course import copy_course
from tests.browser.lab import launch, running_lab

ROUNDS = 5
MOST_TIMES_BARE = 1.2
LAPTOP = {"width": 1366, "height": 768}

BARE = """
import anywidget
class Bare(anywidget.AnyWidget):
    _esm = "export default { render({ el }) { el.className = 'bare'; el.textContent = 'here' } }"
Bare()
"""

# Seconds until the selector matches: from opening the path, or with none from the page's own start.
OPEN = """async ([path, selector, run]) => {
  const shown = new Promise(done => {
    const check = () => document.querySelector(selector) && done(performance.now());
    new MutationObserver(check).observe(document, { subtree: true, childList: true, attributes: true });
  });
  const start = path ? performance.now() : 0;
  if (path) await window.jupyterapp.commands.execute("docmanager:open", { path });
  const current = () => window.jupyterapp?.shell.currentWidget;
  while (!current()?.sessionContext) await new Promise(done => setTimeout(done, 10));
  await current().sessionContext.ready;
  if (run) window.jupyterapp.commands.execute("notebook:run-cell");
  const end = await shown;
  await current().sessionContext.shutdown();
  return (end - start) / 1000;
}"""


def lesson(folder: Path) -> Path:
    return copy_course(folder)[1]


def bare(folder: Path, keeps_cells: bool = False) -> Path:
    path = lesson(folder)
    notebook = nbformat.read(path, as_version=4)
    for part in notebook, *notebook.cells:
        part.metadata.pop("gridproof", None)
    notebook.cells = [nbformat.v4.new_code_cell(BARE), *notebook.cells * keeps_cells]
    nbformat.write(notebook, path)
    return path


CASES: dict[str, tuple[Callable[[Path], Path], str]] = {
    "bare anywidget": (bare, ".bare"),
    "the same, above lesson 2's cells": (partial(bare, keeps_cells=True), ".bare"),
    "lesson 2": (lesson, '[data-gp-board="live"] [data-square]'),
}


def main() -> None:
    times: dict[str, list[float]] = {name: [] for name in CASES}
    with (
        tempfile.TemporaryDirectory() as home,
        sync_playwright() as playwright,
        running_lab(Path(home)) as lab,
    ):
        browser = launch(playwright)
        for _ in range(ROUNDS + 1):
            for name, (write, selector) in CASES.items():
                path = write(lab.new_folder()).relative_to(lab.root).as_posix()
                if "--link" in sys.argv:
                    page = browser.new_page(viewport=LAPTOP)
                    workspace = f"{lab.address}/lab/workspaces/w{secrets.token_hex(4)}"
                    page.goto(f"{workspace}/tree/{path}?token={lab.token}", wait_until="domcontentloaded")
                    path = ""
                else:
                    page = lab.new_page(browser, viewport=LAPTOP)
                times[name].append(page.evaluate(OPEN, [path, selector, write is not lesson]))
                page.context.close()
    floor = median(times["bare anywidget"][1:])
    for name, (_first, *seconds) in times.items():
        spread = f"{min(seconds):.2f} to {max(seconds):.2f}"
        print(f"{name:<34} median {median(seconds):.2f} s ({spread})  {median(seconds) / floor:.2f}×")
    is_met = median(times["lesson 2"][1:]) <= MOST_TIMES_BARE * floor
    print(f"The target of {MOST_TIMES_BARE}× is {'met' if is_met else 'MISSED'}.")


if __name__ == "__main__":
    main()
