"""Files that release 0.1.0 wrote. They must open whole in every later one, so never write them again."""

import json
import shutil
from pathlib import Path

import pytest

import gridwidgets
import lessons

RELEASED = Path(__file__).parent / "released"
SAVED_EXERCISES = [path.stem.removeprefix("exercise-") for path in sorted(RELEASED.glob("saves/exercise-*"))]


@pytest.fixture
def saves(work_folder):
    shutil.copytree(RELEASED / "saves", work_folder)


@pytest.mark.parametrize("name", SAVED_EXERCISES)
def test_a_saved_exercise_is_still_finished(saves, name):
    widget = lessons.exercise(name)
    assert (widget.finished, widget.hints_used, widget.notice()) == (True, 1, "")


def test_saved_games_go_on_where_they_stopped(saves):
    sudomine = gridwidgets.Sudomine()
    assert (sudomine.marks, sudomine.options["timer"]) == ({"A1": "mine"}, False)
    assert gridwidgets.Sunflowers(1).marks == {"A1": "safe", "C1": "safe"}
    assert gridwidgets.ProofSweeper().lines[-1] == "oops"
    assert gridwidgets.Workshop("wire").board["A1"] == "3"
    assert gridwidgets.CircuitLevel(1).lines == ["oops"]


def test_a_hand_in_gets_full_marks_from_its_key(tmp_path):
    marks = lessons.mark(RELEASED / "teacher-key.json", RELEASED / "hand-in.json", tmp_path)
    assert ([row.shares for row in marks.rows], marks.troubles) == ([(1,) * len(SAVED_EXERCISES)], [])


def test_an_assignment_keeps_its_code_so_a_latecomer_can_be_added(tmp_path):
    work = lessons.assign(RELEASED / "assignment.toml", RELEASED / "roster.csv", tmp_path / "set")
    then, now = (json.loads((folder / "teacher-key.json").read_bytes()) for folder in (RELEASED, work.folder))
    assert now["code"] == then["code"]
