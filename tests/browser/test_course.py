"""The course as a learner meets it: fresh copies of the notebooks, in real JupyterLab."""

import nbformat
import pytest

import lessons
from lessons.course import copy_course, notebooks

expect = pytest.importorskip("playwright.sync_api", reason="browser tests need Playwright").expect
Axe = pytest.importorskip("axe_playwright_python.sync_playwright", reason="the audit needs axe").Axe

from tests.browser.lab import PATIENCE_MS, Notebook, running_lab  # noqa: E402

FAULTS = '.gp-fault:not([hidden]), [data-mime-type$="stderr"], .jupyter-widgets-error-widget'


@pytest.fixture
def lesson(lab, shared_page, new_page):
    """`lesson("01")` opens that lesson, unrun, from one fresh copy of the course."""
    folder, opened, errors = lab.new_folder(), [], []
    copy_course(folder)

    def note(error):
        errors.append(error.stack or "")

    def open_lesson(start, page=shared_page):
        opened.append(Notebook(page, next(folder.glob(f"{start}*")), lab.root))
        return opened[-1]

    shared_page.on("pageerror", note)
    yield open_lesson
    shared_page.remove_listener("pageerror", note)
    for each in opened:
        each.close()
    assert not [error for error in errors if "blob:" in error]


def exercise(notebook, name):
    return notebook(f"import lessons\nlessons.exercise({name!r})").widget()


def press(widget, *names):
    for name in names:
        widget.button(name).click()
        widget.settle()


@pytest.mark.parametrize("name", [path.stem for path in notebooks()])
def test_a_lesson_opens_alive_with_its_figures(lesson, name):
    book = lesson(name).alive()
    boards = sum("gridproof" in cell.metadata for cell in nbformat.read(book.path, 4).cells)
    expect(book.panel.locator('[data-gp-board="live"] .gp')).to_have_count(boards)
    expect(book.panel.locator(FAULTS)).to_have_count(0)
    figures = book.panel.locator('.jp-MarkdownCell img[src*="/files/"]')
    expect(figures).to_have_count(book.path.read_text(encoding="utf-8").count("](figures/"))
    figures.evaluate_all("all => Promise.all(all.map(e => e.decode()))")


def test_a_first_proof_with_no_click_fills_the_map_and_outlives_a_restart_and_a_reload(lesson, new_page):
    book = lesson("01", page=new_page(viewport={"width": 1366, "height": 640})).alive()
    page, cells = book.page, book.cells()
    page.locator("strong", has_text="You need").dblclick()
    for key in "Escape", "Enter", "Shift+Enter", "Control+Shift+ArrowDown", "Control+Shift+Minus":
        page.keyboard.press(key)
    page.keyboard.type("C3 mine by full B2\n")
    expect(book.widget().root).to_contain_text("That was a proof")
    assert book.cells() == cells
    expect(page.locator(".jp-mod-dirty, .cm-editor:visible, .jp-SideBar:visible")).to_have_count(0)

    page.get_by_role("button", name="Map").click()
    expect(page.get_by_role("dialog")).to_contain_text(
        f"1 of {len(lessons.course_exercises())} exercises done"
    )
    page.keyboard.press("Escape")

    old = book.widget().root.element_handle()
    book.restart_kernel()
    page.wait_for_function("old => !old.isConnected", arg=old)
    book.alive().widget(1).write("C1, C2 safe by done B1")
    book.reload()
    assert book.alive().widget(1).marks() == {"A1": "mine", "C1": "safe", "C2": "safe"}

    book.panel.locator(".gp-map").scroll_into_view_if_needed()
    expect(book.panel.locator(".gp-map")).to_contain_text("2 of")
    book.panel.locator(".gp-doors").get_by_text("Subset").click()
    expect(page.locator("#jp-main-dock-panel .lm-TabBar-tab", has_text=".ipynb")).to_have_text(
        ["03-subset.ipynb"]
    )
    assert "03-subset" in (book.folder / "my-work" / "doors.json").read_text()


def test_the_box_and_the_latest_reply_stay_in_view_beside_an_expert_board(lesson, new_page):
    # What a browser's own bars leave of a 1366×768 screen.
    book = lesson("01", page=new_page(viewport={"width": 1366, "height": 640})).alive()
    widget = book.widget(4)
    widget.button("New board").click()
    widget.root.get_by_role("button", name="Expert").click()
    widget.button("Deal").click()
    widget.square("AD16").wait_for()
    widget.write(*(f"A{row} mine by full B2" for row in range(1, 9)))
    widget.tap("AD16")
    for part in widget.box, widget.locator(".gp-line p").last:
        expect(part).to_be_in_viewport(ratio=0.95)


def test_lines_written_while_the_server_is_down_are_sent_when_it_is_back(tmp_path, browser):
    with running_lab(tmp_path) as lab:
        copy_course(lab.root)
        page = lab.new_page(browser)
        book = Notebook(page, lab.root / "01-start-here.ipynb", lab.root).alive()
    expect(book.panel).to_contain_text("Jupyter has stopped", timeout=PATIENCE_MS)
    box = book.widget().box
    box.press_sequentially("C3 mine by full B2\n", delay=600)  # Long enough for Jupyter to miss its server.
    expect(book.widget().locator(".gp-line")).to_contain_text("C3 mine by full B2")
    with running_lab(tmp_path, again=lab):
        expect(book.panel).to_contain_text("That was a proof", timeout=PATIENCE_MS)
        book.widget().settle()
        assert "C3 mine" in (lab.root / "my-work" / "exercise-first-proof.json").read_text()
        page.context.close()


def test_a_worked_proof_runs_alone_and_the_switch_gives_the_ordinary_notebook(lesson, new_page):
    book = lesson("02", page=new_page(viewport={"width": 360, "height": 740})).alive()
    assert book.panel.locator(".gp-outlet").first.bounding_box()["width"] > 300
    book.panel.locator(".cm-content:visible").fill("%%proof example:corner\nD3 mine by full C2")
    book.panel.get_by_role("button", name="Run", exact=True).click()
    expect(book.panel).to_contain_text("1 problem")

    book.panel.get_by_role("switch", name="Notebook").click()
    expect(book.panel.locator("[data-gp-board] .cm-content").first).to_be_visible()
    boards = book.panel.locator(".gp").count()
    book.run_all()
    expect(book.panel.locator('[data-gp-board="run"] .gp')).to_have_count(boards)
    expect(book.panel.locator(f".gp-outlet .gp, {FAULTS}")).to_have_count(0)

    # The file now names widgets that the next kernel will not have.
    book.command("docmanager:save")
    book.close()
    expect(lesson("02").alive().panel.get_by_text("model not found")).to_have_count(0)


def test_opening_a_notebook_runs_nothing_that_came_with_it(lab, shared_page):
    folder = lab.new_folder()
    touch = "open('ran', 'w')"
    (folder / "lessons.py").write_text(touch)
    (folder / "own.toml").write_text('board = ". 1"')
    refused = [
        {"component": "exec", "source": touch},
        {"component": "exercise", "name": f"\"}});{touch}#'\n{touch}"},
        {"component": "exercise", "name": "own.toml"},
        {"component": "exercise", "name": "first-proof", "key": "lucia"},
        {"component": "exercise", "name": "<img src=x onerror='window.ran=1'>"},
    ]
    script = nbformat.v4.new_output("display_data", {"text/html": "<script>window.ran=1</script>"})
    cells = [
        nbformat.v4.new_code_cell(
            touch, metadata={"gridproof": {"show": show, "code": touch}}, outputs=[script]
        )
        for show in [*refused, {"component": "exercise", "name": "first-proof"}, touch]
    ]
    metadata = {
        "kernelspec": {"name": "python3", "display_name": "Python 3"},
        "gridproof": {"next": {"to": "javascript:window.ran=1//.ipynb", "title": "Go"}},
    }
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=metadata), folder / "sent.ipynb")

    book = Notebook(shared_page, folder / "sent.ipynb", lab.root).alive()
    expect(book.panel.get_by_text("This cannot be shown.")).to_have_count(len(refused))
    expect(book.panel.locator(".gp")).to_have_count(1)
    expect(book.panel.locator(".gp-lab-bar a")).to_have_count(0)
    assert not (folder / "ran").exists()
    assert shared_page.evaluate("window.ran") is None
    book.close()


def test_find_the_flaw_and_mend_it(notebook):
    widget = exercise(notebook, "swapped")
    press(widget, "Line 1 is the flaw")
    expect(widget.root).to_contain_text("Line 1 is valid")
    press(widget, "Line 2 is the flaw")
    gap = widget.root.get_by_role("textbox", name="Line 2")
    expect(gap).to_be_focused()
    widget.tap("B2")
    gap.press_sequentially("safe by done")
    widget.tap("A3")
    gap.press("Enter")
    assert widget.verdicts() == ["accepted", "refused", "accepted", "accepted"]
    expect(widget.root).to_have_attribute("data-finished", "")


def test_a_wrong_fill_gets_a_counterexample_and_can_be_rewritten(notebook):
    widget = exercise(notebook, "a-way-in")
    gap = widget.root.get_by_role("textbox", name="Line 1")
    gap.fill("A1 mine by full A2")
    gap.press("Enter")
    assert widget.squares_with("ghost")["A1"] == "safe"
    gap.fill("c1 is safe, subset a2 b2")
    gap.press("Enter")
    assert widget.marks() == {"A1": "safe", "B1": "mine", "C1": "safe", "D1": "mine"}


def test_put_lines_in_order(notebook):
    widget = exercise(notebook, "turn-and-turn-about")
    press(widget, "This next: A1 safe by done B1")
    assert widget.verdicts()[0] == "refused"
    press(widget, "Take back A1 safe by done B1")
    lines = "B3 safe by subset B1, B2", "A2 mine by full A3", "C2 mine by subset C4, C3", "A1 safe by done B1"
    press(widget, *(f"This next: {line}" for line in lines))
    expect(widget.root).to_have_attribute("data-finished", "")


def test_build_two_layouts(notebook):
    widget = exercise(notebook, "the-coin-toss")
    for square in "A1", "A1", "B1":
        widget.square(square).first.click()
    widget.square("A1").last.click()
    expect(widget.root).to_have_attribute("data-finished", "")


def test_lucia_practice_and_the_odds_play_and_pass_an_audit(notebook):
    shown = "lessons.lucia(), lessons.practice('done'), gridwidgets.Odds('. 1 .')"
    others = "map(lessons.exercise, ['swapped', 'pass-it-on', 'a-way-in', 'the-coin-toss'])"
    book = notebook(f"import lessons\ndisplay({shown}, *{others})")
    story, practice, odds = (book.widget(index) for index in range(3))
    for thought in "B2 touches one hidden square", "It's obvious":
        story.root.get_by_role("button", name=thought).click()
        story.settle()
    assert story.verdicts() == ["accepted", "asked"]
    expect(story.locator(".gp-consequence")).to_contain_text("studies the ceiling")

    practice.root.get_by_label("Rule to practise").get_by_text("count").click()
    expect(practice.root).to_contain_text("Practice: count")
    expect(odds.square("C1")).to_contain_text("1/2")
    odds.tap("A1")
    expect(odds.root).to_contain_text("Just 1 layout fits")

    results = Axe().run(book.page, context=".gp")
    assert results.violations_count == 0, results.generate_report()
