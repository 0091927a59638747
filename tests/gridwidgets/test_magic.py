import nbformat
import pytest
from IPython.core.error import UsageError
from IPython.core.interactiveshell import InteractiveShell
from nbclient import NotebookClient

import engine
from gridwidgets.jupyter.magic import load_ipython_extension


@pytest.fixture
def proof():
    shell = InteractiveShell(user_ns={"board": engine.Board.parse(". . .\n1 2 1"), "text": "0 .", "other": 3})
    load_ipython_extension(shell)
    return lambda line, cell: shell.run_cell_magic("proof", line, cell)


def test_the_plain_output_has_the_board_and_each_verdict(proof):
    assert repr(proof("board", "C1 mine by subset A2, B2\n")).splitlines() == [
        "  A B C",
        "1 . . *",
        "2 1 2 1",
        "",
        "✓ 1  C1 mine by subset A2, B2",
        "Every line is valid. Proved: C1 is a mine.",
    ]


def test_rules_and_board_text(proof):
    assert proof("text done", "B1 safe by done A1").verdict.ok
    assert not proof("text full, subset", "B1 safe by done A1").verdict.ok


def test_a_learners_text_stays_text(proof):
    html = proof("board", "<img src=x onerror=alert(1)>")._repr_html_()
    assert "<img src=x" not in html
    assert "&lt;img" in html


def test_a_counterexample_is_drawn(proof):
    assert "stroke-dasharray" in proof("board", "A1 mine by full A2")._repr_html_()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "Name a board"),
        ("bord", "no board called bord"),
        ("other", "not a board"),
        ("board dun", "no rule"),
    ],
)
def test_mistakes_on_the_first_line(proof, line, cause):
    with pytest.raises(UsageError, match=cause):
        proof(line, "A1 mine")


def test_a_worked_example_needs_no_other_cell(tmp_path):
    cell = nbformat.v4.new_code_cell("%%proof example:corner\nB2 mine by full A1")
    (cell,) = NotebookClient(nbformat.v4.new_notebook(cells=[cell])).execute(cwd=tmp_path).cells
    assert "Every line is valid" in cell.outputs[0].data["text/plain"]
