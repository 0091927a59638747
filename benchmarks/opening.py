"""From opening lesson 2 to its first live board, against one bare anywidget that is run at once.

Each opening has a new browser window, folder and kernel. The two take turns, and the first of each is
dropped. These are wall-clock times in real JupyterLab, so run this on a quiet machine. Needs `chromium`.
"""

import tempfile
from pathlib import Path
from statistics import median

import nbformat
from playwright.sync_api import sync_playwright

from lessons.course import copy_course
from tests.browser.lab import launch, running_lab

ROUNDS = 9
MOST_TIMES_BARE = 1.2

BARE = """
import anywidget
class Bare(anywidget.AnyWidget):
    _esm = "export default { render({ el }) { el.className = 'bare'; el.textContent = 'here' } }"
Bare()
"""

# Seconds from the command that opens the notebook until the selector matches. It then ends the kernel.
OPEN = """async ([path, selector, run]) => {
  const { commands } = window.jupyterapp;
  const shown = new Promise(done => {
    const check = () => document.querySelector(selector) && done(performance.now());
    new MutationObserver(check).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  const start = performance.now();
  const panel = await commands.execute("docmanager:open", { path });
  await panel.sessionContext.ready;
  if (run) commands.execute("notebook:run-all-cells");
  const end = await shown;
  await panel.sessionContext.shutdown();
  return (end - start) / 1000;
}"""


def write_bare(folder: Path) -> Path:
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = nbformat.v4.new_notebook(
        cells=[nbformat.v4.new_code_cell(BARE)], metadata={"kernelspec": kernel}
    )
    nbformat.write(notebook, folder / "bare.ipynb")
    return folder / "bare.ipynb"


def main() -> None:
    times: dict[str, list[float]] = {"lesson 2": [], "bare anywidget": []}
    with (
        tempfile.TemporaryDirectory() as home,
        sync_playwright() as playwright,
        running_lab(Path(home)) as lab,
    ):
        browser = launch(playwright)
        for _ in range(ROUNDS + 1):
            for name, path, selector in (
                ("lesson 2", copy_course(lab.new_folder())[1], '[data-gp-board="live"] [data-square]'),
                ("bare anywidget", write_bare(lab.new_folder()), ".bare"),
            ):
                page = lab.new_page(browser, viewport={"width": 1366, "height": 768})
                arguments = [path.relative_to(lab.root).as_posix(), selector, name != "lesson 2"]
                times[name].append(page.evaluate(OPEN, arguments))
                page.context.close()
    for name, (_first, *seconds) in times.items():
        print(f"{name:<16} median {median(seconds):.2f} s, from {min(seconds):.2f} to {max(seconds):.2f}")
    ours, bare = (median(seconds[1:]) for seconds in times.values())
    print(f"{ours / bare:.2f}× (target {MOST_TIMES_BARE}×{', MISSED' * (ours / bare > MOST_TIMES_BARE)})")


if __name__ == "__main__":
    main()
