import pytest
from hypothesis import given
from hypothesis import strategies as st

import engine
from gridwidgets import ProofSweeper
from gridwidgets.presenters.base import STATIC
from tests.gridwidgets.pages import Page

BOARD = ". . .\n1 2 1"


@given(st.lists(st.integers(0, 5), max_size=15))
def test_moves_count_once_and_in_order_however_they_arrive(arrivals):
    page = Page(ProofSweeper(BOARD, save=False))
    moves = [page.prepare("add", text=f"# note {number}") for number in range(6)]
    for number in arrivals:
        page.deliver(moves[number])
    page.deliver(*moves[page.scene["link"]["received"].get("page", 0) :])
    assert page.widget.lines == [f"# note {number}" for number in range(6)]


def test_each_page_numbers_its_own_moves():
    widget = ProofSweeper(BOARD)
    Page(widget, "before a reload").send("add", text="# one")
    Page(widget, "after it").send("add", text="# two")
    assert widget.lines == ["# one", "# two"]


def test_a_move_made_on_the_old_board_is_dropped():
    page = Page(ProofSweeper(seed=1, zeros=False))
    page.deliver(page.prepare("deal", width=6, height=6, mines=5), page.prepare("add", text="# late"))
    assert (page.widget.lines, page.scene["link"]["received"]) == ([], {"page": 2})


def test_a_refusal_is_a_notice_in_the_page_and_an_error_in_python():
    page = Page(ProofSweeper(BOARD))
    assert "no square Z9" in page.send("flag", square="Z9")["link"]["notice"]
    assert page.send("flag", square="A1")["link"]["notice"] == ""
    with pytest.raises(engine.BoardError):
        page.widget.flag("Z9")


def test_an_exception_is_shown_and_the_move_is_not_sent_for_ever():
    page = Page(ProofSweeper(BOARD))
    page.widget.on_change(lambda widget: 1 / 0)
    page.deliver(page.prepare("add", text="# kept"))
    link = page.scene["link"]
    assert (link["fault"], link["received"]) == ("ZeroDivisionError: division by zero", {"page": 1})
    assert ProofSweeper(BOARD).lines == ["# kept"]


def test_the_page_can_call_only_moves():
    page = Page(ProofSweeper(BOARD))
    page.deliver(page.prepare("close"))
    assert (page.scene["link"]["fault"], page.widget.comm is None) == (
        "TypeError: close is not a move",
        False,
    )


def test_a_misspelt_option_is_refused():
    with pytest.raises(engine.InputError, match="no option called “gaol”"):
        ProofSweeper(BOARD, gaol="A1")


def test_each_bundle_with_its_css_is_under_100_kb():
    sizes = {js.stem: js.stat().st_size + js.with_suffix(".css").stat().st_size for js in STATIC.glob("*.js")}
    assert "sunflowers" in sizes
    assert max(sizes.values()) < 100_000, sizes
