import json

import pytest

import engine
from gridwidgets import ProofSweeper
from tests.gridwidgets.pages import Page, synced

BOARD = ". . .\n1 2 1"


def lines_in_page(widget):
    """As frontend/proof/scene.ts joins them."""
    state = widget.get_state()
    proof = state["_scene"]["proof"]
    earlier = json.loads(state["_earlier_lines"] or '{"version": 0, "lines": []}')
    assert earlier["version"] == proof["version"]
    return [line["typed"] for line in earlier["lines"][: proof["kept"]] + proof["later"]]


def test_nothing_that_leaves_python_depends_on_the_layout(work_folder):
    seen = []
    for layout in "* . . *\n. . . .", ". * * .\n. . . .", "* . . .\n. . . *":
        widget = ProofSweeper(f"mines: 2\n. . . .\n1 . . .\nlayout:\n{layout}", key="k")
        page = Page(widget)
        for line in ("C1 safe by done D1=0", "A1 mine by full A2", "suppose B1 safe", "C1 mine by full B1"):
            page.send("add", text=line)
        for _ in range(3):
            page.send("hint")
        seen.append((synced(widget), (work_folder / "k.json").read_text()))
        widget.save.path.unlink()
    assert seen[0] == seen[1] == seen[2]


def test_the_repr_and_the_still_do_not_change_with_play():
    widget = ProofSweeper(BOARD, title="First <b>", goal="C1", point="Compare.")
    before = repr(widget), widget.placeholder()
    assert before[0] == "<ProofSweeper “First <b>”: 3×2; done, full, subset; prove C1>"
    assert "Compare." not in str(synced(widget))
    scene = Page(widget).send("add", text="C1 mine by subset A2, B2")
    assert (repr(widget), widget.placeholder(), widget.finished, scene["point"]) == (
        *before,
        True,
        "Compare.",
    )


def test_the_default_rules_stop_at_subset():
    line = "C1 mine by overlap A2, B2"
    assert not ProofSweeper(BOARD, lines=line).verdict.ok
    assert ProofSweeper(BOARD, "all", lines=line).verdict.ok


def test_a_long_proof_reaches_the_page_whole_in_small_scenes():
    puzzle = engine.sweeper(16, 16, 40, seed=1)
    widget = ProofSweeper(puzzle, save=False)
    for step in puzzle.proof:
        widget.add(str(step))
        assert lines_in_page(widget) == widget.lines
        assert len(Page(widget).scene["proof"]["later"]) < 15
    assert widget.finished
    widget.delete([3])
    assert lines_in_page(widget) == widget.lines
    widget.undo()
    assert lines_in_page(widget) == widget.lines


def test_a_dealt_game_comes_back_until_it_is_finished():
    page = Page(ProofSweeper(BOARD))
    page.send("deal", width=7, height=6, mines=8, rules=["done", "full"], seed=4)
    page.send("flag", square=page.widget.board.hidden[0])
    again = ProofSweeper()
    assert (again.board, again.proof_game.rules) == (page.widget.board, ("done", "full"))
    assert again.proof_game.flags == page.widget.proof_game.flags
    while not again.finished:
        again.add(str(engine.next_steps(again.board, "done full")))
    assert ProofSweeper().board.width == 9


def test_a_deal_that_cannot_be_met_keeps_the_game():
    page = Page(ProofSweeper(BOARD))
    scene = page.send("deal", width=4, height=4, mines=99)
    assert ("99" in scene["link"]["notice"], scene["board"]["width"]) == (True, 3)


def test_a_bad_size_is_named():
    with pytest.raises(engine.InputError, match="width, height, mines"):
        ProofSweeper(size=9)


def test_the_step_through_has_a_sentence_for_each_line_of_an_accepted_proof():
    page = Page(ProofSweeper(BOARD, lines=["# why", "C1 mine by subset A2, B2"]))
    comment, sentence = page.send("narrate")["proof"]["story"]
    assert (comment, sentence.endswith("So C1 is a mine.")) == ("", True)
    assert page.send("add", text="eh?")["proof"]["story"] == []
