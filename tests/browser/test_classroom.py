"""What goes wrong with widgets in a real notebook, one trap at a time."""

import random

import pytest

import engine
from engine.games.sudomine_game import SudomineGame

expect = pytest.importorskip("playwright.sync_api", reason="browser tests need Playwright").expect

from tests.browser.lab import next_picture, wait_until  # noqa: E402

SEAM = 'w = gridwidgets.Sudomine("seam", seed=1); w'
BOARD = engine.sudomine("seam", seed=1).board
FIRST, SECOND, THIRD = BOARD.hidden[:3]

# Counts what our bundles, which run from blobs, take from the page and have not given back.
WATCH = """
const ours = () => new Error().stack.includes("blob:");
const held = (window.held = { contexts: [], draws: 0, observers: new Set(), listeners: [] });
function wrap(owner, name, note) {
  const original = owner[name];
  owner[name] = function (...args) {
    const result = original.apply(this, args);
    note.call(this, result, ...args);
    return result;
  };
}
wrap(HTMLCanvasElement.prototype, "getContext", (gl, kind) => kind == "webgl2" && held.contexts.push(gl));
wrap(WebGL2RenderingContext.prototype, "drawArraysInstanced", () => held.draws++);
for (const { prototype } of [ResizeObserver, IntersectionObserver, MutationObserver]) {
  wrap(prototype, "observe", function () { if (ours()) held.observers.add(this); });
  wrap(prototype, "disconnect", function () { held.observers.delete(this); });
}
wrap(EventTarget.prototype, "addEventListener", function (_, type, listener, options) {
  const outlivesView = !(this instanceof Element || this instanceof AbortSignal);
  if (outlivesView && ours()) held.listeners.push(options?.signal);
});
"""
HELD = "[held.contexts.length, held.observers.size, held.listeners.filter(signal => !signal?.aborted).length]"
COLOURS = """canvas => new Set(new Uint32Array(
    canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size"""
PICTURE = "canvas => canvas.toDataURL()"


def draws_within(page, milliseconds, during=lambda: None):
    """Only time can show that nothing draws. A slow machine makes this miss draws, and never adds one."""
    next_picture(page)
    before = page.evaluate("held.draws")
    during()
    page.wait_for_timeout(milliseconds)
    return page.evaluate("held.draws") - before


def test_thirty_boards_are_all_painted_and_all_alive(notebook):
    book = notebook("for n in range(30): display(gridwidgets.Sudomine('survey', seed=n))")
    for number in range(30):
        widget = book.widget(number).painted()
        assert widget.locator("canvas").evaluate(COLOURS) > 500
        widget.locator("[data-square]:not([data-number])").first.dispatch_event("click")
        assert len(widget.marks()) == 1


def test_running_a_cell_twenty_times_leaks_nothing(notebook, new_page):
    book = notebook(SEAM, page=new_page(script=WATCH))
    page = book.page
    book.widget().painted().tap(FIRST)
    book.widget().settle()
    once = page.evaluate(HELD)
    for _ in range(20):
        book.run(0)
        book.widget().painted()
    assert (page.evaluate(HELD), page.locator(".gp").count()) == (once, 1)
    assert once[0] == 1
    assert book.widget().marks() == {FIRST: "mine"}
    book.command("notebook:clear-all-cell-outputs")
    page.wait_for_function("held.observers.size === 0")
    assert draws_within(page, 1000) == 0


def test_nothing_draws_off_screen_or_under_reduced_motion_and_a_lost_context_is_survived(notebook, new_page):
    book = notebook(SEAM, "print(300 * '\\n')", page=new_page(script=WATCH))
    page, widget = book.page, book.widget().painted()
    canvas = widget.locator("canvas")
    widget.tap(FIRST)
    widget.settle()
    picture = canvas.evaluate(PICTURE)
    page.wait_for_function(
        "([canvas, old]) => canvas.toDataURL() !== old", arg=[canvas.element_handle(), picture], polling=200
    )

    page.locator(".jp-Cell").last.evaluate("cell => cell.scrollIntoView({block: 'center'})")
    expect(widget.locator(".gp-board")).not_to_be_in_viewport()

    def move_off_screen():
        book.python(f"w.tap('{SECOND}')")
        expect(widget.square(SECOND)).to_have_attribute("data-mark", "mine")

    assert draws_within(page, 1500, during=move_off_screen) == 0

    page.emulate_media(reduced_motion="reduce")
    before = page.evaluate("held.draws")
    widget.painted()
    page.wait_for_function(f"held.draws > {before}")
    assert draws_within(page, 1500) == 0
    picture = canvas.evaluate(PICTURE)
    widget.tap(THIRD)
    page.wait_for_function(
        "([canvas, old]) => canvas.toDataURL() !== old", arg=[canvas.element_handle(), picture], polling=200
    )

    page.evaluate("window.loser = held.contexts[0].getExtension('WEBGL_lose_context'); loser.loseContext()")
    expect(widget.locator(".gp-board")).to_have_attribute("data-panel", "flat")
    widget.tap(THIRD)
    assert widget.marks() == {FIRST: "mine", SECOND: "mine", THIRD: "safe"}
    page.evaluate("loser.restoreContext()")
    assert widget.painted().locator("canvas").evaluate(COLOURS) > 500


def test_without_webgl_the_board_is_flat_and_can_be_won(notebook, new_page, flat_browser):
    widget = notebook(SEAM, page=new_page(flat_browser)).widget()
    expect(widget.locator(".gp-board")).to_have_attribute("data-panel", "flat")
    mines = sorted(engine.solutions(BOARD)[0])
    blank = widget.square(mines[0]).screenshot()
    widget.tap(*mines)
    expect(widget.root).to_have_attribute("data-status", "won")
    assert widget.square(mines[0]).screenshot() != blank


def test_no_key_or_right_click_reaches_jupyterlab(notebook):
    book = notebook(SEAM, 'gridwidgets.ProofSweeper(". . .\\n1 2 1", lines="# a note")', "ran = True")
    page, cells = book.page, book.cells()
    puzzle, sweeper = book.widget(0), book.widget(1)

    def mash():
        for key in [*"mrxabddzy1", "ArrowDown", "ArrowUp", "Escape", "Shift+M", "Control+z"]:
            page.keyboard.press(key)

    for target in (puzzle.square(FIRST), puzzle.button("Undo"), puzzle.locator(".gp-title"), sweeper.box):
        target.click(button="right")
        expect(page.locator(".lm-Menu")).to_have_count(0)
        target.click(force=True)
        mash()
    # The focused button goes away with its line.
    sweeper.locator(".gp-line").hover()
    sweeper.button("Delete line 1").click()
    sweeper.settle()
    mash()
    assert book.cells() == cells

    saved = book.path.stat().st_mtime_ns
    puzzle.square(FIRST).press("Control+s")
    wait_until(page, lambda: book.path.stat().st_mtime_ns != saved)
    book.python("w = None")
    puzzle.square(FIRST).press("Shift+Enter")
    expect(book.panel.locator(".jp-InputPrompt").first).to_have_text("[4]:")
    assert book.python(value="repr(w)") == "<Sudomine: seam, seed 1>"


def test_200_quick_moves_during_a_busy_kernel_are_neither_lost_nor_doubled(notebook):
    book = notebook(SEAM)
    widget = book.widget().painted()
    book.start_python("import os, time\nwhile not os.path.exists('go'): time.sleep(0.05)")
    taps, model = random.Random(1).choices(BOARD.hidden, k=200), SudomineGame(BOARD)
    expected = []
    for name in taps:
        model.tap(name)
        expected.append(model.marks.get(name, "none"))
    shown = widget.root.evaluate(
        """(root, taps) => taps.map(name => {
            const square = root.querySelector(`[data-square="${name}"]`);
            square.click();
            return square.dataset.mark;
        })""",
        taps,
    )
    assert shown == expected
    expect(widget.locator(".gp-notice").first).to_contain_text("Waiting for Python")
    (book.folder / "go").touch()
    assert widget.marks() == model.marks
    assert book.python(value="[w.changes, w.marks]") == [200, model.marks]


def test_moves_survive_a_top_level_await_and_a_dropped_message_and_a_fault_is_shown(notebook):
    book = notebook(SEAM)
    widget = book.widget()
    book.start_python("import asyncio, os\nwhile not os.path.exists('go'): await asyncio.sleep(0.05)")
    widget.tap(FIRST)
    (book.folder / "go").touch()
    assert widget.marks() == {FIRST: "mine"}

    book.python(
        "def drop(message): w.comm.on_msg(w._handle_msg)\nw.comm.on_msg(drop)",
    )
    widget.tap(SECOND, SECOND)
    assert widget.marks() == book.python(value="w.marks") == {FIRST: "mine", SECOND: "safe"}

    book.python("w.on_change(lambda widget: 1 / 0)")
    widget.tap(THIRD)
    expect(widget.locator(".gp-fault")).to_contain_text("ZeroDivisionError")
    book.python("w.unobserve_all()")
    widget.tap(THIRD)
    expect(widget.locator(".gp-fault")).to_be_hidden()


def test_work_survives_a_reload_and_a_restart(notebook, new_page):
    book = notebook(SEAM, 'gridwidgets.ProofSweeper(". . .\\n1 2 1")', page=new_page())
    notes = [f"# note {number}" for number in range(12)]
    book.widget(0).tap(FIRST)
    book.widget(0).settle()
    book.widget(1).write("\n".join(notes), "C1 mine by subset A2, B2")
    book.reload()
    book.widget(0).tap(SECOND)
    marks = {FIRST: "mine", SECOND: "mine"}
    assert (book.widget(0).marks(), len(book.widget(1).verdicts())) == (marks, 13)

    book.restart_kernel()
    expect(book.widget(0).locator(".gp-notice").first).to_contain_text("Run this cell again")
    book.widget(0).tap(THIRD)
    book.widget(1).box.fill("A1 mine by subset C2, B2")
    book.widget(1).box.press("Enter")
    book.reload()
    book.python("import gridwidgets")
    book.run_all()
    assert book.widget(0).marks() == marks | {THIRD: "mine"}
    assert book.widget(1).marks() == {"A1": "mine", "C1": "mine"}
    assert not book.page.evaluate(
        "Object.keys(localStorage).filter(key => key.startsWith('gridproof-unsent'))"
    )


def test_two_views_in_a_layout_agree_with_each_other_and_with_python(notebook):
    book = notebook(f"import ipywidgets\n{SEAM[:-3]}\nipywidgets.HBox([w, w])")
    left, right = book.widget(0).painted(), book.widget(1).painted()
    left.tap(FIRST)
    right.tap(FIRST, SECOND)
    book.python(
        f"w.tap('{THIRD}'); w.overlay = "
        f"{{'labels': {{'{FIRST}': '50%'}}, 'regions': [{{'squares': ['A1'], 'label': 'here'}}]}}"
    )
    for view in (left, right):
        expect(view.square(FIRST)).to_have_attribute("aria-label", f"{FIRST}, clear, 50%")
        expect(view.locator(".gp-region-label")).to_have_text("here")
        assert view.marks() == {FIRST: "safe", SECOND: "mine", THIRD: "mine"}
    one, other = left.root.bounding_box(), right.root.bounding_box()
    assert one["x"] + one["width"] <= other["x"]


def test_a_board_that_loads_slowly_still_hears_python(notebook, new_page):
    slow = """const Plain = Blob;
    window.Blob = class extends Plain {
      constructor(parts, options) {
        const late = options?.type === "text/javascript" && String(parts[0]).includes("gp-board");
        super(late ? ["await new Promise(done => setTimeout(done, 2500));", ...parts] : parts, options);
      }
    };"""
    book = notebook(f"{SEAM[:-3]}\ndisplay(w)\nw.tap('{SECOND}')", page=new_page(script=slow))
    widget = book.widget()
    expect(widget.square(SECOND)).to_have_attribute("data-mark", "mine")
    widget.tap(FIRST)
    assert widget.marks() == {FIRST: "mine", SECOND: "mine"}
