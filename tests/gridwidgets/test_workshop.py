import pytest

import engine
from engine.circuits import workshop
from gridwidgets import Workshop


def remarks(widget):
    return " ".join(widget.scene()["remarks"])


def test_moving_the_output_along_its_wire_makes_nand():
    widget = Workshop("and", "a nand b")
    assert not widget.finished and "out behaves as AND" in remarks(widget)
    widget.add_port("g3", "output", "out")
    assert widget.finished and "out behaves as NAND" in remarks(widget)
    assert all(row["provable"] for row in widget.scene()["rows"])
    assert Workshop("and", "a nand b").finished
    widget.rename("out", "q")
    assert not widget.finished and "needs just these ports" in remarks(widget)


def test_the_table_follows_each_edit_and_undo():
    widget = Workshop("wire")
    widget.paint("D1", 3)
    assert [row.outputs for row in widget.table.rows] == [None, None]
    widget.undo()
    widget.paint("F2", "-")
    for square in ("F1", "F3"):
        assert widget.table.column("out") == (False, True)
        widget.paint(square, "-")
    assert widget.table.column("out") == (None, None)
    assert "could be either" in remarks(widget) and "F1, F2 and F3 would show a number" in remarks(widget)
    widget.load()
    assert widget.board == engine.gadget("wire").board


def test_ports_go_with_their_squares():
    widget = Workshop("wire")
    widget.resize(10, 4)
    assert widget.table.column("out") == (False, True)
    widget.resize(5, 3)
    widget.add_port("C2", "output")
    assert widget.ports == {"a": "B2", "out": "C2"} and widget.board["C2"] == "."
    widget.paint("B2", "*")
    assert widget.ports == {"out": "C2"}


def test_kayes_and_is_right_but_beyond_the_three_rules():
    assert [row["provable"] for row in Workshop("kaye-and").scene()["rows"]] == [False, False, False, True]


def test_running_out_of_budget_is_not_an_answer(monkeypatch):
    monkeypatch.setattr(workshop, "BUDGET", 1)
    widget = Workshop("kaye-and", "a & b")
    assert widget.scene()["rows"] == [] and "too tangled" in remarks(widget)
    assert not widget.scene()["finished"]


@pytest.mark.parametrize(
    ("edit", "why"),
    [
        (lambda w: w.paint("A1", 9), "0 to 8"),
        (lambda w: w.paint("Z1", 1), "no square"),
        (lambda w: w.rename("a", "<b>"), "cannot name"),
        (lambda w: w.resize(25, 3), "24"),
        (lambda w: [w.add_port(f"{column}1", "input") for column in "ABCD"], "at most 4 inputs"),
        (lambda w: Workshop("mines: 1\n. 1 ."), "no mine total"),
        (lambda w: Workshop("wier"), "no gadget"),
    ],
)
def test_refusals(edit, why):
    with pytest.raises(engine.InputError, match=why):
        edit(Workshop("wire"))


def test_ports_take_the_targets_names_and_can_swap_them():
    widget = Workshop(". . .", target="carry = p & q")
    for square, role in ("A1", "output"), ("C1", "output"), ("A1", "input"), ("B1", "input"):
        widget.add_port(square, role)
    widget.rename("p", "q")
    assert widget.ports == {"carry": "C1", "q": "A1", "p": "B1"}
