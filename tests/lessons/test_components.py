"""Components come from metadata, which anyone may have written."""

import json

import pytest

import lessons
from engine import GridproofError
from lessons.components import presenter_for


@pytest.mark.parametrize(
    "component",
    [
        "exercise",
        {"component": "__import__"},
        {"component": "exercise"},
        {"component": "exercise", "name": ["first-proof"]},
        {"component": "exercise", "name": "own.toml"},
        {"component": "proof-sweeper", "board": "own.txt"},
        {"component": "proof-sweeper", "key": "lucia"},
        {"component": "sudomine", "tier": "own.txt"},
        {"component": "sunflowers", "tier": "own.txt"},
        {"component": "sunflowers", "tier": "easy", "size": 10**6},
        {"component": "odds", "example": "own.txt"},
        {"component": "circuit", "formula": "own.cnf"},
        {"component": "workshop", "start": "own.txt"},
        {"component": "hand-in", "sheet": {"format": 1}},
        {"component": "homework", "code": "a", "learner": "b", "number": 1, "exercise": {"name": "own.toml"}},
    ],
    ids=str,
)
def test_a_component_cannot_name_a_file_or_a_save(component, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {"own.toml": 'board = ". 1"', "own.txt": ". 1", "own.cnf": "a & b"}.items():
        (tmp_path / name).write_text(text)
    with pytest.raises(GridproofError):
        presenter_for(component)


def test_each_cell_of_a_homework_runs_alone_and_shares_its_saves_with_hand_in(tmp_path):
    (tmp_path / "work.toml").write_text('exercises = ["two subset exercises"]')
    (tmp_path / "class.csv").write_text("Ann")
    (path,) = lessons.assign(tmp_path / "work.toml", tmp_path / "class.csv", tmp_path / "set").notebooks
    _heading, *cells = json.loads(path.read_text())["cells"]
    *boards, hand_in = (eval(cell["source"].partition("\n")[2], {"lessons": lessons}) for cell in cells)
    assert [board.save.path.stem for board in boards] == list(hand_in.desk.exercises)
    assert len(boards) == 2
