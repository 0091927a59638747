"""One learner's saved work as a whole: packing it, restoring it, and clearing it for the next learner."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from itertools import count
from pathlib import Path

from engine import InputError
from engine.games.records import Record
from gridwidgets import saving
from gridwidgets.saving.save import is_untouched
from gridwidgets.saving.versions import current_key, keep_version, same_work
from lessons.classroom.hand_ins import MAX_BYTES, SUFFIX, HandInFile, decode
from lessons.exercises.model import Exercise
from lessons.exercises.records import read_answer

OWNER_KEY = "whose-work"
# What work is put aside as, or once was, when nobody has said whose it is.
UNNAMED = ("someone", "before restoring")


@dataclass(frozen=True)
class Desk:
    """The saved work of one assignment for one learner, or else all the work on the course in this folder."""

    title: str = "course"
    assignment: str = ""
    learner: str = ""
    exercises: dict[str, Exercise] = field(default_factory=dict)

    def holds(self, key: str) -> bool:
        if self.assignment:
            return current_key(key) in self.exercises and saving.path_of(key).stem == key
        return saving.path_of(key).stem == key and not key.startswith("set-") and key != OWNER_KEY

    @property
    def owner(self) -> str:
        """Whose the work on the course is, if they have said. An assignment's saves name their learner."""
        return "" if self.assignment else str((saving.peek(OWNER_KEY) or {}).get("name", ""))

    def set_owner(self, name: str) -> None:
        if not self.assignment and name != self.owner:
            with suppress(OSError):  # Work that could not be written must still be handed in.
                saving.write_atomically(saving.path_of(OWNER_KEY), saving.encode({"name": name}))

    def work(self) -> dict[str, Record]:
        """Moves that could not be written to disk count too."""
        saved = {key: record for key in self._saved_keys() if (record := saving.peek(key))}
        return saved | {key: record for key, record in saving.unsaved_work().items() if self.holds(key)}

    def unreadable(self) -> list[str]:
        return [key for key in self._saved_keys() if not saving.peek(key)]

    def _saved_keys(self) -> list[str]:
        return [path.stem for path in sorted(saving.work_folder().glob("*.json")) if self.holds(path.stem)]

    def pack(self, name: str) -> HandInFile:
        work = {key: _sendable(record) for key, record in self.work().items() if not is_untouched(record)}
        file = HandInFile(tidy_name(name), self.title, self.assignment, self.learner, work)
        if not file.name:
            raise InputError("Type your name first, so that the file says whose it is.")
        if not any(map(has_work, file.work.values())):
            raise InputError("There is nothing to hand in yet: no answer is saved in this folder.")
        if len(file.encode()) > MAX_BYTES:
            raise InputError(
                f"This work is too large for one file. Copy the folder {saving.work_folder()} instead."
            )
        self.set_owner(file.name)
        return file

    def restore(self, file: HandInFile, alone: bool = False) -> Path | None:
        """Add the file's work to the work here.

        If that is someone else's, or the file's is wanted `alone`, return where it was put aside first.
        """
        if (file.assignment, file.learner) != (self.assignment, self.learner):
            raise InputError(
                f"That file holds {file.name}'s work on “{file.title}”. Restore it from that notebook."
            )
        work = {key: record for key, record in file.work.items() if self.holds(key)}
        if not work:
            raise InputError("That file holds no work.")
        aside = self.put_aside("") if alone or not may_be_one_person(self.owner, file.name) else None
        saving.work_folder().mkdir(parents=True, exist_ok=True)
        for key in work.keys() & self.unreadable():
            saving.set_aside(saving.path_of(key), "damaged")
        for key, record in work.items():
            _merge(key, record)
        self.set_owner("" if file.name in UNNAMED else file.name)
        return aside

    def put_aside(self, name: str) -> Path | None:
        """Clear the desk. What was on it is first written as a file that `restore` takes.

        The file has the owner's name, or else `name`.
        """
        whose = self.owner or tidy_name(name) or UNNAMED[0]
        file = HandInFile(whose, self.title, self.assignment, self.learner, self.work())
        if all(map(is_untouched, file.work.values())):
            self.set_owner("")
            return None
        saving.aside_folder().mkdir(parents=True, exist_ok=True)
        stem = f"{file.stem}-{datetime.now():%Y-%m-%d-%H%M}"
        paths = (
            saving.aside_folder() / f"{stem}{f'-{number}' if number > 1 else ''}{SUFFIX}"
            for number in count(1)
        )
        path = next(path for path in paths if not path.exists())
        saving.write_atomically(path, file.encode())
        for key in file.work:
            saving.path_of(key).unlink(missing_ok=True)
        self.set_owner("")
        return path

    def put_aside_files(self) -> list[Path]:
        """Those that belong on this desk, by name."""
        found = []
        for path in sorted(saving.aside_folder().glob(f"*{SUFFIX}")):
            with suppress(InputError, OSError):
                file = decode(path.read_bytes())
                if (file.assignment, file.learner) == (self.assignment, self.learner):
                    found.append(path)
        return found


def tidy_name(name: str) -> str:
    return " ".join(name.split())[:200]


def may_be_one_person(one: str, other: str) -> bool:
    """“ann” may be “Ann Lee”, and no name may be anyone."""
    shorter, longer = sorted((set(name.casefold().split()) for name in (one, other)), key=len)
    return shorter <= longer


def is_piece(record: Record) -> bool:
    """Something that a learner played, unlike options, best times and bookmarks."""
    return record.get("kind") not in (None, "doors", "bookmark") and not is_untouched(record)


def is_finished(record: Record) -> bool:
    """As the save has it. Marking never trusts this."""
    return record.get("finished") is True or record.get("status") == "won"


def has_work(record: Record) -> bool:
    """An exercise with no line in it is no work. A game or a story is work just by being there."""
    try:
        return is_piece(record) and any(line.strip() for line in read_answer(record).lines)
    except InputError:
        return True


def _sendable(record: Record) -> Record:
    """A dealt game's layout must not reach the browser."""
    return {name: part for name, part in record.items() if name not in ("dealt", "heard", "lately")}


def _merge(key: str, record: Record) -> None:
    """Where both have work, the file's is shown unless only ours is finished. The other becomes a version."""
    ours = saving.peek(key)
    if ours and not is_untouched(ours):
        if same_work(ours, record) or not is_piece(ours):
            return
        if key != current_key(key) or (is_finished(ours) and not is_finished(record)):
            keep_version(key, record)
            return
        keep_version(key, ours)
    if ours and "dealt" in ours and ours.get("board") == record.get("board"):
        record = record | {"dealt": ours["dealt"]}
    saving.write_atomically(saving.path_of(key), saving.encode(record))
