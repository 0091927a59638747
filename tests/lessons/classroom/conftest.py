import json

import pytest

import lessons
from lessons.classroom.key import read_key

CHAIN = 'title = "Chain"\ngoal = "A1"\nrules = "done full"\nboard = """\n. . . *\n1 - 1 1\n"""\n'


class Class:
    """An assignment that has been set, and learners who work on it through their own notebooks."""

    def __init__(self, folder):
        self.folder, self.inbox = folder, folder / "inbox"
        self.inbox.mkdir(parents=True)
        (folder / "chain.toml").write_text(CHAIN)

    def set(self, exercises, names=("Ann", "Ben", "Cy"), out="set", more=""):
        (self.folder / "work.toml").write_text(
            f'title = "Homework"\n{more}\nexercises = {json.dumps(exercises)}'
        )
        (self.folder / "class.csv").write_text("\n".join(["Name", *names]), encoding="utf-8")
        self.work = lessons.assign(self.folder / "work.toml", self.folder / "class.csv", self.folder / out)
        self.key = read_key(self.work.folder)
        return self

    def sheet(self, place):
        cells = json.loads(self.work.notebooks[place].read_text())["cells"]
        return lessons.Sheet(cells[-1]["metadata"]["gridproof"]["show"]["sheet"])

    def answers(self, place):
        return [exercise.answer for exercise in list(self.key.exercises.values())[place]]

    def hand_in(self, place, answers, name=None):
        sheet = self.sheet(place)
        for number, lines in enumerate(answers, start=1):
            sheet.exercise(number).add("\n".join(lines))
        widget = sheet.hand_in()
        widget.pack()
        path = self.inbox / (name or f"{place}.gridproof.json")
        path.write_bytes(widget.file.encode())
        return path

    def mark(self, source=None):
        return lessons.mark(self.work.folder, source or self.inbox, self.folder / "marks")


@pytest.fixture
def school(tmp_path):
    return Class(tmp_path / "school")
