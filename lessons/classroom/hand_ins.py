"""The one file that carries a learner's work: to a teacher, to another computer, or aside."""

from typing import NamedTuple

from engine import InputError
from engine.games.records import Record, read
from gridwidgets import saving
from lessons.classroom.names import file_stem

MAX_BYTES = 5_000_000
SUFFIX = ".gridproof.json"


class HandInFile(NamedTuple):
    name: str
    title: str
    # The codes of the assignment and the learner. Both are empty for work on the course itself.
    assignment: str
    learner: str
    # Each piece of work, as its save holds it, by its key.
    work: dict[str, Record]

    def encode(self) -> bytes:
        return saving.encode({"kind": "hand-in"} | self._asdict())

    @property
    def stem(self) -> str:
        return f"{file_stem(self.name)}-{file_stem(self.title)}"


def decode(content: bytes) -> HandInFile:
    if len(content) > MAX_BYTES:
        raise InputError(f"It is larger than {MAX_BYTES // 1_000_000} MB.")
    if b'"nbformat"' in content and b'"hand-in"' not in content:
        raise InputError("It is a notebook, which does not hold the work. The Hand in button makes the file.")
    record = saving.decode(content)
    if record.get("kind") != "hand-in":
        raise InputError("It was not made by the Hand in button.")
    name, title, assignment, learner = (read(record, part, str)[:250] for part in HandInFile._fields[:4])
    work = read(record, "work", dict)
    if not all(isinstance(piece, dict) for piece in work.values()):
        raise InputError("Its work is damaged.")
    return HandInFile(name, title, assignment, learner, work)
