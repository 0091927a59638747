"""The course as a learner meets it: fresh copies of the notebooks, in real JupyterLab."""

import pytest

import lessons
from lessons.course import copy_course, notebooks

expect = pytest.importorskip("playwright.sync_api", reason="browser tests need Playwright").expect
Axe = pytest.importorskip("axe_playwright_python.sync_playwright", reason="the audit needs axe").Axe

from tests.browser.lab import Notebook, wait_until  # noqa: E402


@pytest.fixture
def lesson(lab, shared_page):
    """`lesson("01")` opens that lesson, unrun, from one fresh copy of the course."""
    folder, opened, errors = lab.new_folder(), [], []
    copy_course(folder)

    def note(error):
        errors.append(error.stack or "")

    def open_lesson(start):
        opened.append(Notebook(shared_page, next(folder.glob(f"{start}*")), lab.root))
        return opened[-1]

    shared_page.on("pageerror", note)
    yield open_lesson
    shared_page.remove_listener("pageerror", note)
    for each in opened:
        each.close()
    assert not [error for error in errors if "blob:" in error]


def panel_of(book):
    book.show()
    return book.panel


def exercise(notebook, name):
    return notebook(f"import lessons\nlessons.exercise({name!r})").widget()


def press(widget, *names):
    for name in names:
        widget.button(name).click()
        widget.settle()


@pytest.mark.parametrize("name", [path.stem for path in notebooks()])
def test_a_lesson_is_inviting_before_it_runs_and_whole_afterwards(lesson, name):
    from gridwidgets.presenters.placeholder import RUN_ME

    book = lesson(name)
    panel = panel_of(book)
    expect(panel.locator(".gp-doors a").first).to_be_attached()
    boards = book.path.read_text(encoding="utf-8").count(RUN_ME)
    expect(panel.get_by_text(RUN_ME)).to_have_count(boards)
    expect(panel.locator(".jp-Cell img").first).to_be_attached()
    assert panel.locator(".jp-Cell img").evaluate_all("all => Promise.all(all.map(e => e.decode()))")

    book.run_all()
    expect(panel.get_by_text(RUN_ME)).to_have_count(0)
    # The survey explorer is built of standard widgets.
    expect(
        panel.locator(".jp-OutputArea-output").filter(has=book.page.locator(".gp, .widget-vbox"))
    ).to_have_count(boards)
    expect(
        panel.locator('.gp-fault:not([hidden]), [data-mime-type$="stderr"], .jupyter-widgets-error-widget')
    ).to_have_count(0)


def test_the_first_proof_by_the_words_on_the_page_and_then_through_a_door(lesson):
    book = lesson("01")
    panel = panel_of(book)
    panel.get_by_text("To play, click here").first.click()
    book.page.keyboard.press("Shift+Enter")
    book.widget().write("C3 mine by full B2")
    expect(book.widget().root).to_contain_text("That was a proof")

    book.run_all()
    expect(panel).to_contain_text(f"1 of {len(lessons.course_exercises())} exercises done")
    panel.locator(".gp-doors").get_by_text("Subset").click()
    expect(book.page.locator(".jp-mod-current.lm-TabBar-tab")).to_contain_text("03-subset.ipynb")
    wait_until(book.page, (book.folder / "my-work" / "doors.json").exists)
    lesson("03")
    expect(panel_of(lesson("02").run_all()).locator(".gp-doors [data-visited] a")).to_have_text(["Subset"])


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
    assert story.verdicts() == ["accepted", "refused"]
    expect(story.locator(".gp-consequence")).to_contain_text("studies the ceiling")

    practice.root.get_by_label("Rule to practise").get_by_text("count").click()
    expect(practice.root).to_contain_text("Practice: count")
    expect(odds.square("C1")).to_contain_text("1/2")
    odds.tap("A1")
    expect(odds.root).to_contain_text("Just 1 layout fits")

    results = Axe().run(book.page, context=".gp")
    assert results.violations_count == 0, results.generate_report()
