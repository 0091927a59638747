"""The widgets in real JupyterLab, against a bare anywidget echo in the same notebook. Needs `chromium`.

These are wall-clock times in the page, so run this on a quiet machine.
"""

import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

import engine
from benchmarks.measure import fresh_seeds
from gridwidgets.presenters.base import STATIC
from tests.browser.lab import Notebook, Widget, launch, running_lab

ROUNDS = 40
MOST_TIMES_ECHO = 1.5

ECHO = """
import anywidget, traitlets
class Echo(anywidget.AnyWidget):
    _esm = '''export default { render({ model, el }) {
      el.innerHTML = '<button id="echo" data-pending="0">echo</button>';
      const button = el.firstChild;
      button.onclick = () => { button.dataset.pending = 1; model.send({}); };
      model.on("change:count", () => { button.dataset.pending = 0; });
    } }'''
    count = traitlets.Int(0).tag(sync=True)
echo = Echo()
echo.on_msg(lambda *_: setattr(echo, "count", echo.count + 1))
display(echo)
"""

# Milliseconds from a click until Python's answer is in the page. A line, if given, is put in the box first.
ANSWER = """async (root, { selector, line }) => {
  if (line) root.querySelector("textarea").value = line;
  const button = selector ? root.querySelector(selector) : root;
  button.focus({ preventScroll: true });  // As a real press does, before it becomes a click.
  await new Promise(done => setTimeout(done, 120 + Math.random() * 17));
  return new Promise(done => {
    const observer = new MutationObserver(() => {
      if (root.dataset.pending !== "0") return;
      observer.disconnect();
      done(performance.now() - start);
    });
    observer.observe(root, { attributeFilter: ["data-pending"] });
    const start = performance.now();
    button.click();
  });
}"""

# Whether both layers have changed by the first frame after a click, and the milliseconds until then.
NEXT_FRAME = """async (root, selector) => {
  const [square, canvas] = [root.querySelector(selector), root.querySelector("canvas")];
  await new Promise(done => setTimeout(done, 100));
  const [box, panel] = [square.getBoundingClientRect(), canvas.getBoundingClientRect()];
  const picture = () => String(canvas.getContext("2d")
    .getImageData(box.x - panel.x, box.y - panel.y, box.width, box.height).data);
  const [label, before, start] = [square.ariaLabel, picture(), performance.now()];
  square.click();
  await new Promise(requestAnimationFrame);
  const time = performance.now() - start;
  return [square.ariaLabel !== label && picture() !== before, time];
}"""

# Milliseconds from doing something to a board until the frame after the one that shows it.
SHOWN = """async (root, action) => {
  await new Promise(done => setTimeout(done, 100));
  const start = performance.now();
  if (action === "scroll") root.querySelector(".gp-scroller").scrollBy(30, 30);
  else root.querySelector(action).click();
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  return performance.now() - start;
}"""


def show(book: Notebook, index: int) -> Widget:
    book.command("notebook:clear-all-cell-outputs")
    book.run(index)
    return book.widget().painted()


def against_echo(job: str, book: Notebook, moves: list[dict[str, str]], target: float | None) -> None:
    widget, echo = book.widget(), book.page.locator("#echo")
    pairs = [(widget.root.evaluate(ANSWER, move), echo.evaluate(ANSWER, {})) for move in moves]
    ours, bare = (median(times) for times in zip(*pairs, strict=True))
    verdict = "" if target is None else f" (at most {target}×{', MISSED' * (ours > target * bare)})"
    print(f"{job:<52} {ours:6.1f} ms   echo {bare:5.1f} ms   {ours / bare:4.2f}×{verdict}")


def sweeper_cell(size: tuple[int, int, int], seed: int) -> tuple[str, list[dict[str, str]]]:
    """A cell that shows a board with most of its proof written, and the moves that finish it."""
    lines = str(engine.sweeper(*size, seed=seed).proof).splitlines()
    cell = f"""
puzzle = engine.sweeper(*{size}, seed={seed})
widget = gridwidgets.ProofSweeper(puzzle)
widget.add("\\n".join(str(puzzle.proof).splitlines()[:-{ROUNDS}]))
display(widget, echo)"""
    return cell, [{"selector": ".gp-entry [type=submit]", "line": line} for line in lines[-ROUNDS:]]


def sudomine(book: Notebook, seed: int) -> None:
    widget = show(book, 1)
    hidden = engine.sudomine("deep-cut", seed).board.hidden
    squares = [f'[data-square="{hidden[turn * 5 % len(hidden)]}"]' for turn in range(ROUNDS)]
    against_echo("7×7, tap to answer", book, [{"selector": each} for each in squares], MOST_TIMES_ECHO)
    book.start_python("import os, time\nwhile not os.path.exists('go'): time.sleep(0.05)")
    shown, times = zip(*(widget.root.evaluate(NEXT_FRAME, each) for each in squares), strict=True)
    (book.folder / "go").touch()
    widget.settle()
    print(f"{'7×7, kernel busy, tap to painted mark':<52} {median(times):6.1f} ms   ", end="")
    print(f"in the next frame {sum(shown)} times of {len(shown)}")


def large_board(book: Notebook, moves: list[dict[str, str]]) -> None:
    book.command("notebook:clear-all-cell-outputs")
    start = time.perf_counter()
    widget = show(book, 4)
    print(f"{'100×100, run the cell to painted board':<52} {(time.perf_counter() - start) * 1000:6.0f} ms")
    for job, action in (("tap to frame", '[data-square="E5"]'), ("scroll to frame", "scroll")):
        times = [widget.root.evaluate(SHOWN, action) for _ in range(ROUNDS)]
        print(f"{f'100×100, {job}':<52} {median(times):6.1f} ms   worst {max(times):.0f} ms")
    show(book, 3)
    lines = book.python(value="len(widget.lines)")
    against_echo(f"100×100, line to answer, after {lines} lines", book, moves, None)


def main() -> None:
    for script in sorted(STATIC.glob("*.js")):
        size = script.stat().st_size + script.with_suffix(".css").stat().st_size
        print(f"{f'bundle {script.stem}, with its CSS':<52} {size / 1000:6.1f} KB (at most 100)")
    [seed] = fresh_seeds(1)
    expert, expert_moves = sweeper_cell((30, 16, 99), seed)
    large, large_moves = sweeper_cell((100, 100, 2000), seed)
    cells = [
        f"import engine, gridwidgets\n{ECHO}",
        f"display(gridwidgets.Sudomine('deep-cut', {seed}), echo)",
        expert,
        large,
        f"gridwidgets.ProofSweeper(size=(100, 100, 2000), seed={seed})",
    ]
    with (
        tempfile.TemporaryDirectory() as home,
        running_lab(Path(home)) as lab,
        sync_playwright() as playwright,
    ):
        book = lab.notebook(lab.new_page(launch(playwright)), cells)
        book.run(0)
        sudomine(book, seed)
        show(book, 2)
        lines = book.python(value="len(widget.lines)")
        against_echo(f"30×16, line to answer, after {lines} lines", book, expert_moves, MOST_TIMES_ECHO)
        large_board(book, large_moves)


if __name__ == "__main__":
    main()
