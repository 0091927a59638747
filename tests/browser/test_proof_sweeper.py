import pytest

import engine

expect = pytest.importorskip("playwright.sync_api", reason="browser tests need Playwright").expect

ONE_TWO_ONE = 'w = gridwidgets.ProofSweeper(". . .\\n1 2 1"{}); w'


def test_a_typed_proof_is_judged_mended_and_stepped_through(notebook):
    widget = notebook(ONE_TWO_ONE.format(', point="Compare neighbours."')).widget().painted()
    widget.write("a1 is a bomb because full a2")
    assert widget.verdicts() == ["refused"]
    assert widget.squares_with("ghost") == {"A1": "safe", "B1": "mine"}
    expect(widget.locator(".gp-reading")).to_have_text("read as A1 mine by full A2")
    expect(widget.locator("[aria-live].gp-spoken")).to_contain_text("Line 1 refused.")

    widget.button("Insert above line 1").click()
    widget.write("C1 safe by subset A2, B2")
    widget.button("Edit line 1").click()
    expect(widget.box).to_have_value("C1 safe by subset A2, B2")
    widget.write("C1 mine by subset A2, B2\nB1 safe by done C2")
    assert widget.verdicts() == ["accepted"] * 3
    assert widget.marks() == {"A1": "mine", "B1": "safe", "C1": "mine"}
    expect(widget.locator(".gp-progress")).to_have_text("Proved in 3 steps")
    expect(widget.locator(".gp-banner")).to_have_text("Compare neighbours.")

    lit = {"A2": "premise", "B2": "premise", "A1": "scope", "B1": "scope", "C1": "claim"}
    widget.locator(".gp-line").first.hover()
    assert widget.squares_with("lit") == lit
    widget.button("Delete line 1").click()
    assert (widget.verdicts(), widget.marks()) == (["refused"] * 2, {})
    widget.button("Undo").click()
    assert widget.verdicts() == ["accepted"] * 3
    widget.locator(".gp-line-text").first.focus()
    assert widget.squares_with("lit") == lit

    widget.button("Step through").click()
    assert widget.marks() == {}
    widget.button("Next").press("ArrowRight")
    assert (widget.marks(), widget.squares_with("lit")) == ({"C1": "mine"}, lit)
    expect(widget.locator(".gp-replay-sentence")).to_contain_text("So C1 is a mine.")
    widget.button("Close").click()
    assert len(widget.marks()) == 3


def test_own_words_are_understood_confirmed_or_filled_in(notebook):
    widget = notebook(ONE_TWO_ONE.format("")).widget()
    widget.write("C1 is a mine, xylophone, since A2 is a subset of B2")
    assert (widget.verdicts(), widget.marks()) == (["asked"], {})
    widget.box.press("Enter")
    assert widget.marks() == {"C1": "mine"}
    expect(widget.locator(".gp-own-words")).to_contain_text("xylophone")

    widget.write("B1 is safe because of C2")
    widget.button("Fill it in").click()
    widget.button("done").click()
    widget.box.press("Enter")
    widget.box.fill("A2 has only A1 left for its mine, so flag it")
    widget.box.press("Shift+Enter")
    assert widget.verdicts() == ["accepted"] * 3

    widget.locator(".gp-line").first.hover()
    widget.button("Delete line 1").dblclick()
    assert len(widget.verdicts()) == 2


def test_pointing_can_change_its_mind(notebook):
    widget = notebook(ONE_TWO_ONE.format("")).widget()
    widget.tap("A1")
    widget.button("Mine").click()
    widget.button("subset").click()
    widget.tap("A2", "B2")
    widget.root.page.keyboard.press("Enter")
    assert widget.verdicts() == ["refused"]
    widget.button("Edit line 1").click()
    widget.tap("A1", "A1", "C1")
    expect(widget.box).to_have_value("C1 mine by subset A2=1, B2=2")


def test_pointing_writes_the_same_lines(notebook):
    book = notebook(ONE_TWO_ONE.format(', "all", goal="A1 B1", hints="Try B1."'))
    widget = book.widget()
    assert set(widget.squares_with("goal")) == {"A1", "B1"}
    widget.square("C1").click(button="right")
    assert (widget.squares_with("accent"), widget.marks()) == ({"C1": "flag"}, {})

    def point(*taps):
        for tap in taps:
            (widget.square(tap) if tap[0].isupper() else widget.button(tap)).click()
        widget.button("Check").click()
        widget.settle()

    point("B1", "B1", "suppose")
    point("A1", "done", "A2")
    point("done", "C2", "C1")
    assert (widget.squares_with("ghost"), widget.marks()) == ({"A1": "safe", "B1": "mine", "C1": "safe"}, {})
    point("contradiction", "B2")
    point("B1", "what-if")
    assert book.python(value="w.lines") == [
        "suppose B1 mine",
        "A1 safe by done A2=1",
        "C1 safe by done C2=1",
        "contradiction at B2=2",
        "so B1 safe by what-if",
    ]
    assert (widget.squares_with("ghost"), widget.marks()) == ({}, {"B1": "safe"})
    widget.locator(".gp-line").nth(1).hover()
    assert widget.squares_with("ghost") == {"A1": "safe", "B1": "mine"}

    for _ in range(4):
        widget.button("Hint").click()
        widget.settle()
    expect(widget.locator(".gp-hints p").first).to_have_text("Try B1.")
    widget.button("Write it").click()
    expect(widget.root).to_have_attribute("data-finished", "")
    assert book.python(value="[w.finished, w.hints_used]") == [True, 4]


def test_a_dealt_game_is_won_through_the_page(notebook):
    book = notebook("w = gridwidgets.ProofSweeper(seed=1); w")
    widget = book.widget()
    widget.button("New board").click()
    widget.button("Small").click()
    widget.root.get_by_label("subset", exact=True).uncheck()
    widget.button("Deal").click()
    expect(widget.locator("[data-square]")).to_have_count(36)
    expect(widget.root.get_by_label("Write the lines for zeros")).to_be_checked()
    expect(widget.button("subset")).to_have_count(0)
    while (board := engine.Board.parse(book.python(value="str(w.board)"))).hidden:
        widget.write(str(engine.next_steps(board, "done full")))
    assert set(widget.verdicts()) == {"accepted"}
    expect(widget.locator(".gp-facts")).to_have_text("5 of 5 mines found")


def test_the_page_holds_no_layout_and_text_stays_text(notebook):
    markup = "<img src=x onerror=alert(1)>"
    cell = 'gridwidgets.ProofSweeper(". .\\n1 1\\nlayout:\\n{}\\n. .", title="{}")'
    book = notebook(cell.format("* .", markup), cell.format(". *", markup))
    pages = []
    for widget in (book.widget(0), book.widget(1)):
        widget.painted().write("A1 safe by done B1", markup)
        expect(widget.locator(".gp-title")).to_have_text(markup)
        expect(widget.locator("img")).to_have_count(0)
        pages.append(widget.root.inner_html())
    assert pages[0] == pages[1]


def test_two_notebooks_share_their_work_and_a_damaged_save_is_reported(notebook):
    cell = ONE_TWO_ONE.format(', key="ours"')
    first = notebook(cell)
    second = notebook(cell, folder=first.folder)
    second.widget().write("C1 mine by subset A2, B2")
    first.show()
    first.widget().write("B1 safe by done C2")
    assert first.widget().verdicts() == ["accepted"] * 2
    (first.folder / "my-work" / "ours.json").write_text("{")
    first.run_all()
    expect(first.widget().locator(".gp-notice").first).to_contain_text("kept as ours.damaged-1.json")
