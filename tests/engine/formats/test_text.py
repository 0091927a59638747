import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Board, BoardError
from engine.board_text import board_with_coordinates
from engine.grid import MAX_SIDE, column_name, column_number
from tests.oracles import small_boards

CLEAN = Board(3, 2, "...121", total=2)


@pytest.mark.parametrize(
    "text",
    [
        "mines: 2\n. . .\n1 2 1",
        "\ufeffMines = 2\r\n\r\n...\r\n\r\n121\r\n",
        "My first board\n\nMINES 2\n  .\t.\t.\n  1\t2\t1",
        "mines:,2,\n.,.,.\n,,\n1,2,1",
        '"mines: 2";;\n".";".";"."\n1;2;1',
        "## A title\n#\n# --------\n...   # hidden\n121\nmines: 2  # the total",
        "mines: 2\n  A B C\n1 . . .\n2 1 2 1",
        "mines: 2\n…\n121",
        "```text\nmines: 2\n...\n121\n```",
    ],
)
def test_boards_as_people_type_them(text):
    assert Board.parse(text) == CLEAN


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no rows"),
        ("...\n12", "row 2"),
        ("..x\n121", "C1"),
        ("..9\n121", "C1"),
        ("# # #\n1 2 1", "uses # for a square"),
        ("1 # #\n1 # #", "uses # for a square"),
        ("1#\n1#  # a remark", "uses # for a square"),
        ("###\n121", "uses # for a square"),
        ("#REF!,2,1\n.,.,.", "uses # for a square"),
        (". . oops\n1 2 1", "C1"),
        ("oops,2,1\n.,.,.", "A1"),
        ("#\n1", "uses # for a square"),
        ("mnies: 2\n...\n121", "setting"),
        ("There are 3 mines\n...", "setting"),
        ("per-row: 1\n.", "setting"),
        ("mines: two\n...\n121", "setting"),
        ("mines: -1\n...", "whole number"),
        ("mines: 1\nmines: 2\n...", "twice"),
        ("1,,1\n1,,1", "empty cell"),
        ("...\n121\nlayout:\n**.\n...", "A2 shows 1, but the layout has 2"),
        ("*.\nlayout:\n..", "A1 shows \\*"),
        ("-.\nlayout:\n*.", "A1 shows -"),
        ("..\nlayout:\n...", "layout is 3×1"),
        ("..\nlayout:", "layout has no rows"),
        ("mines: 2\n..\nlayout:\n*.", "mines: 2"),
        ("per-line: 1\n..\n..\nlayout:\n*.\n*.", "column A"),
        ("." * (MAX_SIDE + 1), "512 squares a side"),
        (".\n" * (MAX_SIDE + 1), "512 squares a side"),
    ],
)
def test_a_bad_board_is_refused_by_name(text, cause):
    with pytest.raises(BoardError, match=cause):
        Board.parse(text)


@given(st.one_of(small_boards(), small_boards(with_layout=True)))
def test_a_board_reads_back(board):
    assert Board.parse(str(board)) == board
    assert Board.parse(board_with_coordinates(board)) == board.visible()


@settings(max_examples=1000)
@given(
    st.one_of(
        st.text(), st.lists(st.sampled_from([*".*-012#, \nA", "layout:", "mines:", "per-line:"])).map("".join)
    )
)
def test_any_text_is_a_board_or_a_board_error(text):
    try:
        board = Board.parse(text)
    except BoardError as error:
        assert str(error)
    else:
        assert Board.parse(str(board)) == board


def test_columns_are_named_as_in_a_spreadsheet():
    assert [column_name(x) for x in (0, 25, 26, 51, 52)] == ["A", "Z", "AA", "AZ", "BA"]
    assert all(column_number(column_name(x)) == x for x in range(MAX_SIDE))
