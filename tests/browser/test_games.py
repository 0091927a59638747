import re

import pytest

import engine

expect = pytest.importorskip("playwright.sync_api", reason="browser tests need Playwright").expect

# Flowers at A1, C1 and F1.
BED = 'w = gridwidgets.Sunflowers(". . . . . .\\n1 2 1 1 1 1\\n. . . 0 . .\\n0 0 . . . 0"); w'


def test_sudomine_is_won_with_the_mouse(notebook):
    puzzle = engine.sudomine("survey", seed=1)
    book = notebook('w = gridwidgets.Sudomine("survey", seed=1); w')
    widget = book.widget().painted()
    mine = min(puzzle.solution, key=lambda name: -sum(other[1] == name[1] for other in puzzle.board.hidden))
    safe = next(name for name in puzzle.board.hidden if name[1] == mine[1] and name != mine)
    tally = widget.locator(f'[data-tally="row {mine[1]}"]')
    widget.tap(mine)
    expect(tally).to_have_attribute("data-state", "complete")
    widget.tap(safe)
    expect(tally).to_have_attribute("aria-label", f"row {mine[1]}: 2 of 1 mines, too many")
    widget.button("Clear").click()
    assert widget.marks() == {mine: "mine", safe: "mine"}
    widget.tap(safe, safe)
    assert widget.marks() == {mine: "mine", safe: "safe"}

    widget.button("Seam").click()
    expect(widget.locator("[data-square]")).to_have_count(36)
    widget.button("Survey").click()
    assert widget.marks() == {mine: "mine", safe: "safe"}
    widget.button("Mine").click()
    widget.tap(*sorted(puzzle.solution - {mine}))
    widget.settle()
    expect(widget.locator(".gp-banner")).to_contain_text(f"for {book.python(value='w.points')} points")
    expect(widget.locator('.gp-best [aria-current="true"]')).to_have_count(1)
    widget.root.get_by_label("Timer").uncheck()
    expect(widget.root.get_by_role("timer")).to_be_hidden()
    widget.button("Next puzzle").click()
    assert widget.marks() == {}


def test_sudomine_is_won_with_the_keyboard_alone(notebook):
    puzzle = engine.sudomine("survey", seed=2)
    book = notebook('w = gridwidgets.Sudomine("survey", seed=2); w')
    widget, keyboard = book.widget(), book.page.keyboard
    widget.button("New").focus()
    keyboard.press("Tab")
    expect(widget.square("A1")).to_be_focused()

    def place(name):
        across, down = "ABCDE".index(name[0]), int(name[1]) - 1
        for key in ["Home", "PageUp", *["ArrowRight"] * across, *["ArrowDown"] * down, "Space"]:
            keyboard.press(key)

    first = puzzle.board.hidden[0]
    keyboard.press("c")
    place(first)
    assert widget.marks() == {first: "safe"}
    for key in "umr":
        keyboard.press(key)
    [revealed] = widget.marks()
    expect(widget.square(revealed)).to_have_attribute("aria-label", f"{revealed}, mine, locked")
    for name in sorted(puzzle.solution):
        place(name)
    expect(widget.locator(".gp-spoken")).to_contain_text("No best time, as a square was revealed.")


def test_why_then_proof_mode(notebook):
    puzzle = engine.sudomine("seam", seed=1)
    book = notebook('w = gridwidgets.Sudomine("seam", seed=1); w')
    widget = book.widget()
    for _ in range(3):
        assert (widget.verdicts(), widget.squares_with("ghost")) == ([], {})
        widget.button("Why?").click()
    ghosts = widget.squares_with("ghost")
    assert widget.verdicts() == ["accepted"]
    assert ghosts == {name: "mine" if name in puzzle.solution else "safe" for name in ghosts} != {}
    widget.button("Mark it").click()
    assert widget.marks() == ghosts

    widget.root.get_by_label("Proof mode").check()
    assert (widget.marks(), set(widget.squares_with("accent"))) == ({}, set(ghosts))
    widget.tap(square := puzzle.board.hidden[0])
    widget.button("done").click()
    widget.locator('[data-line="row 1"]').click()
    expect(widget.box).to_have_value(f"{square} safe by done row 1")
    assert widget.marks() == {}
    widget.write(str(puzzle.proof))
    expect(widget.locator(".gp-banner")).to_contain_text("No best time, as a hint was used.")


def test_sunflowers_is_lost_and_then_won(notebook):
    book = notebook(BED)
    widget, mouse = book.widget().painted(), book.page.mouse
    widget.button("Pencil").click()
    widget.tap("B1", "B1", "D1")
    assert widget.squares_with("accent").items() >= {"B1": "maybe-mine", "D1": "maybe-safe"}.items()
    widget.button("Pen").click()
    widget.tap("B1", "B1")
    expect(widget.root.get_by_role("img", name="2 of 3 lives left")).to_be_visible()
    widget.square("D1").click(button="right")
    widget.square("E1").press("f")
    expect(widget.locator(".gp-banner")).to_contain_text("That was your last life.")
    widget.tap("A1")
    assert widget.marks() == dict.fromkeys(["B1", "D1", "E1"], "safe")

    widget.button("Play it again").click()
    widget.settle()
    widget.square("A3").hover()
    mouse.down()
    widget.square("F3").hover()
    mouse.up()
    assert widget.marks() == dict.fromkeys(["A3", "B3", "C3", "E3", "F3"], "safe")
    widget.button("Undo").click()
    assert widget.marks() == {}
    widget.root.get_by_label("Highlight finished numbers").check()
    widget.tap("A4", "D3", "F4", "B1", "D1", "E1")
    assert widget.squares_with("accent").items() >= {"A4": "finished", "A2": "faded"}.items()
    widget.button("Eraser").click()
    widget.tap("D1")
    assert "D1" not in widget.marks()
    widget.button("Pen").click()
    widget.tap("B2", "F2")
    expect(widget.locator(".gp-banner")).to_contain_text("In full bloom")
    assert book.python(value="[w.status, w.lives]") == ["won", 3]


def test_sunflowers_puzzles_are_chosen_in_the_page(notebook):
    book = notebook('w = gridwidgets.Sunflowers("easy", seed=1); w')
    widget = book.widget()
    about = widget.locator(".gp-facts")
    widget.button("Medium").click()
    widget.settle()
    expect(about).to_contain_text(f"Medium, score {book.python(value='w.grade.score')}, about")
    widget.button("More").click()
    widget.root.get_by_label("subset steps").fill("4")
    widget.root.get_by_label("Size").select_option("12")
    widget.button("Deal").click()
    expect(widget.locator("[data-square]")).to_have_count(144)
    assert book.python(value="w.grade.steps['subset']") >= 4
    expect(widget.locator(".gp-tag")).to_be_hidden()
    book.python('w.deal("medium", size=6, seed=1, minimums={"subset": 40})')
    expect(widget.locator(".gp-tag")).to_have_text("Closest match")

    widget.root.get_by_label("Puzzle ID").fill("2500")
    widget.button("Open").click()
    expect(about).to_contain_text("No. 2500 · Hard")
    for daily in ("Daily Puzzle", "Daily Master"):
        widget.button(daily).click()
        expect(about).to_contain_text(daily)
    widget.root.get_by_label("Dark mode").check()
    expect(widget.root).to_have_attribute("data-theme", "dark")


INTO_A_SHADOW_ROOT = """root => {
    const host = root.parentElement.appendChild(document.createElement("div"));
    const styles = [...document.querySelectorAll("style")].filter(each => each.textContent.includes(".gp-"));
    host.attachShadow({mode: "open"}).append(...styles.map(style => style.cloneNode(true)), root);
}"""


def test_a_drag_marks_inside_a_shadow_root(notebook):
    book = notebook('gridwidgets.Sunflowers(". . .\\n1 2 1")')
    widget = book.widget()
    widget.root.evaluate(INTO_A_SHADOW_ROOT)
    widget.square("A1").drag_to(widget.square("C1"))
    assert widget.marks() == dict.fromkeys(["A1", "B1", "C1"], "safe")


def test_the_points_fall_between_moves_as_python_counts_them(notebook):
    book = notebook("w = gridwidgets.Sudomine(seed=1)\nw")
    points = book.widget().locator(".gp-figure", has_text="Points").locator("strong")
    book.python("w.game.clock._now = lambda: 0.0; w.reveal()")
    expect(points).to_have_text(re.compile(r"1[23]\d"))
    assert book.python(value="w.points") == 140
