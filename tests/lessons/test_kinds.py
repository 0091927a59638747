import json
import subprocess
import sys
from pathlib import Path

import lessons
from gridwidgets.presenters.base import move
from lessons.exercises.kinds import KINDS
from lessons.exercises.model import Credit, Exercise, Outcome
from lessons.exercises.presenters import AnswerPresenter

PLAY_EVERY_KIND = """
import json, sys
import lessons
from tests.lessons.answering import moves_for

finished = {}
for exercise in {each.kind: each for each in lessons.course_exercises()}.values():
    presenter = exercise.presenter(exercise.name)
    presenter.connect(lambda name, value: json.dumps(value))
    for number, (name, args) in enumerate(moves_for(exercise, lessons.model_answer(exercise)), 1):
        presenter.receive({"page": "", "moves": [{"number": number, "round": 0, "name": name, "args": args}]})
    finished[exercise.kind] = presenter.finished
print(json.dumps([finished, sorted({"IPython", "ipywidgets", "anywidget", "numpy"} & set(sys.modules))]))
"""


def test_every_kind_is_played_without_jupyter():
    printed = subprocess.check_output([sys.executable, "-c", PLAY_EVERY_KIND], cwd=Path(__file__).parents[2])
    assert json.loads(printed) == [dict.fromkeys(KINDS, True), []]


class HowMany(Exercise):
    kind = "how-many"
    needs_goal = uses_rules = False
    on_worksheet = "<p>Hidden squares: ____</p>"
    in_answer_key = "<p>There are {{ exercise.answer[0] }}.</p>"

    def usual_task(self):
        return "Count the hidden squares."

    def judge(self, lines):
        return Outcome(list(lines) == [str(len(self.board.hidden))], "Count them.")

    def attempts(self):
        return ([str(number)] for number in range(10))

    def partial_credit(self, answer, outcome):
        return Credit(0.25, "A number, at least.") if answer[0].isdigit() else None

    def presenter(self, key):
        return HowManyPresenter(self, key)


class HowManyPresenter(AnswerPresenter):
    bundle = "given-proof"

    @move
    def say(self, text):
        self.answer = (text,)


def test_a_new_kind_is_loaded_judged_marked_and_printed(tmp_path, monkeypatch):
    monkeypatch.setitem(KINDS, HowMany.kind, HowMany)
    (tmp_path / "toy.toml").write_text('kind = "how-many"\nboard = """\n. . .\n1 2 1\n"""')
    toy = lessons.load(tmp_path / "toy.toml")
    assert lessons.model_answer(toy) == ("3",)
    assert [lessons.judge(toy, answer).passed for answer in "34"] == [True, False]

    (tmp_path / "work.toml").write_text('exercises = ["toy.toml"]')
    (tmp_path / "class.csv").write_text("Name\nAnn\nBen")
    work = lessons.assign(tmp_path / "work.toml", tmp_path / "class.csv", tmp_path / "set")
    (inbox := tmp_path / "inbox").mkdir()
    for notebook, answer in zip(work.notebooks, "34", strict=True):
        cells = json.loads(notebook.read_text())["cells"][1:]
        exercise, hand_in = (lessons.show(cell["metadata"]["gridproof"]["show"]) for cell in cells)
        exercise.say(answer)
        hand_in.pack()
        (inbox / f"{answer}.gridproof.json").write_bytes(hand_in.file.encode())
    assert [row.total for row in lessons.mark(work.folder, inbox, tmp_path / "marks").rows] == [1, 0.25]

    printed = lessons.worksheet(tmp_path / "toy.toml", out=tmp_path / "paper")
    assert "Hidden squares: ____" in printed.worksheet.read_text(encoding="utf-8")
    assert "There are 3." in printed.answer_key.read_text(encoding="utf-8")
