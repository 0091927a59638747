import json

import pytest

import engine
from gridwidgets import Circuit, CircuitLevel
from gridwidgets.presenters import circuit_scene
from gridwidgets.presenters.circuit import level_key
from gridwidgets.saving import path_of, peek


def settle(widget):
    """Do the present case as a learner would: a proof, or two layouts."""
    case = widget.work.case
    if case.goal:
        widget.add(str(engine.prove(case.board, case.rules)))
    for layout, mines in enumerate(engine.two_layouts(case.board, case.open[0]) if case.open else ()):
        for square in mines:
            widget.place(layout, square)


def outcome(widget):
    return widget.scene()["watch"]["outcome"]


def test_toggling_an_input_gives_a_proof_that_the_kernel_accepts():
    widget = Circuit()
    assert outcome(widget) == "Proved: sum = 0, carry = 0."
    widget.fix("a", True)
    assert outcome(widget) == "Proved: sum = 1, carry = 0."
    proof = "\n".join(frame["typed"] for frame in widget.scene()["watch"]["frames"])
    verdict = engine.check(widget.circuit.given(a=True, b=False), proof, "done full subset")
    assert verdict.ok and not verdict.board.hidden


def test_fixing_an_output_frees_the_inputs_and_works_backwards():
    widget = Circuit()
    widget.fix("carry", True)
    assert widget.given == {"carry": True}
    assert outcome(widget) == "Proved: a = 1, b = 1, sum = 0."
    widget.fix("sum", True)
    assert "No layout fits" in outcome(widget)
    assert widget.scene()["modes"] == ["watch"]
    with pytest.raises(engine.InputError, match="No inputs"):
        widget.find_inputs()
    widget.fix("carry", None)
    assert outcome(widget) == "Proved: carry = 0. Not determined: a and b."
    widget.find_inputs()
    assert widget.given["a"] != widget.given["b"]


def test_what_if_is_allowed_only_where_it_is_needed():
    widget = Circuit(engine.gadget("kaye-and"), {"a": True, "b": True}, mode="prove")
    assert "what-if" not in widget.proof_game.rules
    widget.fix("b", False)
    assert "what-if" in widget.proof_game.rules
    settle(widget)
    assert widget.finished


def test_a_long_proof_is_watched_in_batches(monkeypatch):
    monkeypatch.setattr(circuit_scene, "MOST_FRAMES", 10)
    widget = Circuit()
    frames = widget.scene()["watch"]["frames"]
    assert len(frames) <= 10
    assert {square for frame in frames for square in frame["settled"]} == set(widget.work.case.board.hidden)


def test_each_case_and_formula_keeps_its_own_work():
    widget = Circuit("a & b", mode="prove")
    assert "watch" not in widget.scene()
    settle(widget)
    widget.fix("a", True)
    assert not widget.finished and not widget.lines
    widget.compile("a | b")
    assert not widget.lines
    widget.compile("a&b")
    assert widget.finished and Circuit("a and b").finished
    assert not Circuit("a & b", save=False).finished


def test_a_bad_move_changes_nothing(tmp_path):
    (tmp_path / "f.txt").write_text("a ^ b")
    widget = Circuit("a & b")
    before = widget.scene()
    for bad in (
        lambda: widget.compile("a &"),
        lambda: widget.compile(str(tmp_path / "f.txt")),  # The page cannot make Python open a file.
        lambda: widget.fix("q", True),
        lambda: widget.fix("a", "yes"),
        lambda: widget.set_mode("layouts"),
        lambda: widget.place(2, "A1"),
    ):
        with pytest.raises(engine.InputError):
            bad()
        assert widget.scene() == before


@pytest.mark.parametrize("number", range(1, 7))
def test_a_level_is_finished_when_every_case_is_and_stays_so(number):
    widget = CircuitLevel(number)
    for case in range(len(widget.level.cases)):
        assert not widget.finished
        widget.choose(case)
        row = widget.scene()["level"]["rows"][case]
        assert row == {"values": widget.given, "solved": False}
        assert "watch" not in widget.scene()
        settle(widget)
    again = CircuitLevel(number)
    assert widget.finished and again.finished and peek(level_key(widget.level.name))["finished"]
    assert again.placeholder() == CircuitLevel(number, save=False).placeholder()


def test_all_six_start_at_the_first_that_is_unfinished():
    widget = CircuitLevel()
    for case in (0, 1):
        widget.choose(case)
        settle(widget)
    widget.go("or")
    assert [level["finished"] for level in widget.scene()["level"]["offered"]] == [True] + [False] * 5
    assert CircuitLevel().level.name == "not"


@pytest.mark.parametrize(
    "damage",
    [{"given": {"a": []}}, {"given": {"out": True}}, {"first": ["Z99"]}, {"proof": 3}, {"second": None}],
)
def test_a_damaged_save_is_set_aside(damage):
    settle(CircuitLevel(1))
    path = path_of(level_key("wire"))
    record = json.loads(path.read_text())
    record["cases"][0] |= damage
    path.write_text(json.dumps(record))
    widget = CircuitLevel(1)
    assert not widget.lines and "damaged" in widget.save.notice


@pytest.mark.parametrize(
    ("formula", "nots"), [("~a", 1), ("a & ~b", 1), ("~a | ~b", 2), ("~(a ^ b)", 1), ("a | b", 0)]
)
def test_each_not_is_marked_on_a_pair_of_hidden_squares(formula, nots):
    circuit = engine.circuit(formula)
    marked = [part for part in circuit.parts if part.label == "NOT"]
    assert [circuit.board[part.first] + circuit.board[part.last] for part in marked] == [".."] * nots
