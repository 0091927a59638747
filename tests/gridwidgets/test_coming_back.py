"""Work that was left is there when its cell is run again."""

import pytest

import engine
import gridwidgets
import lessons
from gridwidgets import Circuit, ProofSweeper, Sudomine, Sunflowers, Workshop
from tests.gridwidgets.pages import Page


def ways_back(widget):
    return list(Page(widget).scene["link"]["waysBack"])


def begin(widget):
    widget.mark(widget.board.hidden[0], "maybe-safe")
    return widget.board


def test_a_tier_keeps_its_game_through_numbered_and_solved_boards():
    widget = Sunflowers("hard", size=8)
    hard = begin(widget)
    number = next(n for n in range(1, 6000, 97) if engine.numbered_puzzle(n).grade.tier == "hard")
    widget.open_number(number)
    begin(widget)
    widget.deal("daily")
    begin(widget)
    widget.deal("hard", 8, seed=1)
    widget.plant(engine.solutions(widget.board)[0])
    assert widget.finished
    assert Sunflowers("hard").board == hard
    widget.deal("hard", 8)
    widget.receive({"page": "page", "moves": [], "onScreen": True})
    widget.deal("hard", 10, resume=True)
    assert widget.board == hard


@pytest.mark.parametrize("game", [Sudomine, Sunflowers])
def test_a_cell_with_a_fixed_puzzle_goes_back_to_the_game_that_was_left(game):
    widget = game(seed=1)
    fixed, text = widget.board, repr(widget)
    widget.deal()
    left = begin(widget)
    again = game(seed=1)
    assert (again.board, repr(again), ways_back(again)) == (left, text, ["first_board"])
    assert game(seed=2).board != left
    again.first_board()
    assert again.board == game(seed=1).board == fixed


def test_so_does_proof_sweeper_with_its_new_board():
    def cell():
        return ProofSweeper(rules="done, full", seed=1)

    widget = cell()
    widget.add("# first")
    shown = repr(widget), widget.placeholder()
    widget.deal(6, 6, 5)
    widget.add("# second")
    again = cell()
    assert (again.lines[-1], (repr(again), again.placeholder())) == ("# second", shown)
    again.first_board()
    assert again.lines[-1] == cell().lines[-1] == "# first"


def test_a_game_of_a_given_size_comes_back_past_newer_ones():
    ProofSweeper(size=(6, 6, 5)).add("# small")
    ProofSweeper(seed=1).add("# large")
    assert ProofSweeper(size=(6, 6, 5)).lines[-1] == "# small"


def test_practice_keeps_its_rule():
    widget = lessons.practice("done")
    widget.choose("subset")
    widget.add("# mine")
    again = lessons.practice("done")
    assert (again.drill.rule, again.lines, lessons.practice("full").drill.rule) == (
        "subset",
        ["# mine"],
        "full",
    )


def test_a_circuit_keeps_its_formula_and_case():
    widget = Circuit("a | b")
    widget.compile("p & ~q")
    widget.fix("p", True)
    widget.set_mode("prove")
    again = Circuit("a | b")
    assert (again.circuit.formula, again.given, again.mode) == ("p & ~q", {"p": True, "q": False}, "prove")
    again.first_board()
    assert Circuit("a | b").circuit.formula == "a | b"


def won_puzzle(widget):
    widget.mark(engine.solutions(widget.board)[0], "mine")


@pytest.mark.parametrize(
    ("cell", "work", "wipe"),
    [
        (lambda: lessons.exercise("first-proof"), lambda w: w.add("# mine"), "start_again"),
        (lambda: lessons.exercise("the-coin-toss"), lambda w: w.place(0, w.exercise.goal[0]), "start_again"),
        (lambda: lessons.practice("done", seed=1), lambda w: w.add("# mine"), "another"),
        (lambda: Sudomine(seed=1), won_puzzle, "start_again"),
        (Workshop, lambda w: w.paint("A1", 5), "load"),
    ],
)
def test_starting_again_can_be_undone_even_after_a_restart(cell, work, wipe, work_folder):
    widget = cell()
    work(widget)
    before = widget.save._record()
    for _ in range(2):
        getattr(widget, wipe)()
    assert (widget.save._record() != before, ways_back(widget)) == (True, ["undo_start_again"])
    again = cell()
    again.undo_start_again()
    assert (cell().save._record(), ways_back(again)) == (before, [])
    assert not list(work_folder.glob("*.other-*"))


def test_unsent_moves_reach_a_later_widget_once_and_only_on_their_board():
    def cell():
        return gridwidgets.ProofSweeper(". . .\n1 2 1")

    old = Page(cell(), "old")
    old.send("add", text="# saved, but the answer was lost")
    late = old.prepare("add", text="# unsent")
    unsent = {"work": old.scene["link"]["work"], "page": "old", "moves": old.sent}
    other = Page(ProofSweeper(". .\n1 1"))
    other.send("catch_up", **unsent)
    for name in "new", "newer":
        Page(cell(), name).send("catch_up", **unsent)
    old.deliver(late)
    assert (cell().lines, other.widget.lines) == (["# saved, but the answer was lost", "# unsent"], [])


@pytest.mark.parametrize("cell", [ProofSweeper, Sudomine, Sunflowers, lessons.practice])
def test_a_board_dealt_by_chance_is_kept_once_it_is_on_screen(cell):
    first = Page(cell())
    assert first.scene["link"]["unkept"]
    first.widget.receive({"page": "page", "moves": [], "onScreen": True})
    assert Page(cell()).scene["link"]["work"] == first.scene["link"]["work"]
    assert lessons.hand_in().shelf == []
