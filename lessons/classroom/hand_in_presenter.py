"""All of a learner's work in one place: to go on with, hand in, restore, or put aside."""

from contextlib import suppress
from pathlib import Path
from typing import TypedDict

from engine import GridproofError, InputError, phrases
from gridwidgets import saving
from gridwidgets.presenters.base import move, show_saved_work
from gridwidgets.presenters.hosting import HostPresenter
from gridwidgets.presenters.placeholder import placeholder_html
from gridwidgets.saving.versions import current_key, make_current
from lessons.classroom.desk import Desk, has_work, may_be_one_person, tidy_name
from lessons.classroom.hand_ins import MAX_BYTES, SUFFIX, HandInFile, decode
from lessons.classroom.shelf import PieceScene, pieces, reopen
from lessons.exercises.records import is_passed, typed_lines


class DownloadScene(TypedDict):
    number: int
    name: str
    text: str


class HandInScene(TypedDict):
    name: str
    owner: str
    told: str
    # None until the learner looks, since it reads every save.
    shelf: list[PieceScene] | None
    # The lines of a piece that cannot be played here.
    lines: list[str]
    maxBytes: int
    putAside: list[str]
    download: DownloadScene | None


class HandInPresenter(HostPresenter):
    """With no `name`, the learner types theirs. The methods are the buttons."""

    bundle = "hand-in"

    def __init__(self, desk: Desk | None = None, name: str = "") -> None:
        self.desk = desk or Desk()
        self.name = name
        self.file: HandInFile | None = None
        self._told = ""
        self._lines: list[str] = []
        self._shelf: list[PieceScene] | None = None
        self._downloads = 0
        super().__init__()

    @property
    def shelf(self) -> list[PieceScene]:
        """Every piece of saved work, newest first."""
        return pieces(self.desk)

    @move
    def look(self) -> None:
        """Show the shelf as it is now."""
        self._shelf = self.shelf

    @move
    def resume(self, key: str) -> None:
        """Go on with a piece of the shelf, as `.guest`. An earlier version becomes the present one."""
        self._clear()
        self.host(None)
        if not (record := self.desk.work().get(key)):
            raise InputError("That work is no longer here.")
        if key != current_key(key):
            make_current(key, record)
            self._show_changes()
        try:
            self.host(reopen(self.desk, current_key(key), record))
        except GridproofError as error:
            self._told = f"This cannot be played here, but it is handed in with the rest. {error}"
            with suppress(InputError):
                self._lines = list(typed_lines(record))

    @move
    def pack(self, name: str = "") -> None:
        """Make `.file`, which the page then downloads."""
        self._clear()
        self.file = self.desk.pack(self.name or name)
        self._downloads += 1
        self._told = f"Your file is {self.file.stem}{SUFFIX}. {self._contents(self.file)}"
        if damaged := self.desk.unreadable():
            self._told += f" It lacks {phrases.plural(len(damaged), 'save')} that could not be read."

    @move
    def restore(self, text: str) -> None:
        """Add the work in the text of a hand-in file to the work here."""
        self._restore(text, alone=False)

    @move
    def bring_back(self, stem: str) -> None:
        """Change to one of the files that were put aside."""
        path = next((path for path in self.desk.put_aside_files() if path.name == stem + SUFFIX), None)
        if path is None:
            raise InputError("That work is no longer in the put-aside folder.")
        self._restore(path.read_text(encoding="utf-8"), alone=True)

    @move
    def start_afresh(self, name: str = "", next_name: str = "") -> None:
        """`name` says whose the work is, if the desk does not know. `next_name` is who is starting."""
        self._clear()
        last = self.name or self.desk.owner or tidy_name(name)
        aside = self.desk.put_aside(last)
        # With no last name to tell it from, the one in the box may be the last learner's own.
        if not may_be_one_person(last, next_name):
            self.desk.set_owner(tidy_name(next_name))
        self._show_changes()
        self._told = f"You are starting afresh. {self._kept(aside)}".strip()

    def scene(self) -> HandInScene:
        file = self.file
        return {
            "name": self.name,
            "owner": self.name or self.desk.owner,
            "told": self._told,
            "shelf": self._shelf,
            "lines": self._lines,
            "maxBytes": MAX_BYTES,
            "putAside": [path.name.removesuffix(SUFFIX) for path in self.desk.put_aside_files()],
            "download": file
            and {"number": self._downloads, "name": file.stem + SUFFIX, "text": file.encode().decode()},
        }

    def placeholder(self) -> str:
        return placeholder_html(
            "Hand in", "Get one file with your work, restore it on another computer, or start afresh."
        )

    def __repr__(self) -> str:
        return "<Hand in>"

    def _clear(self) -> None:
        self.file, self._told, self._lines = None, "", []

    def _restore(self, text: str, alone: bool) -> None:
        self._clear()
        try:
            file = decode(text.encode(errors="replace"))
        except InputError as error:
            raise InputError(f"That file cannot be restored. {error}") from None
        aside = self.desk.restore(file, alone)
        self._show_changes()
        self._told = f"Restored the work of {file.name}. {self._kept(aside)}".strip()

    def _show_changes(self) -> None:
        show_saved_work()
        if self._shelf is not None:
            self.look()

    def _contents(self, file: HandInFile) -> str:
        exercises = self.desk.exercises
        if not exercises:
            return f"It holds {phrases.plural(sum(map(has_work, file.work.values())), 'piece')} of work."
        todo = [
            str(number)
            for number, key in enumerate(exercises, 1)
            if not is_passed(exercises[key], file.work.get(key))
        ]
        done = f"You have finished {len(exercises) - len(todo)} of {len(exercises)}."
        return f"{done} Not finished: {phrases.listed(todo)}." if todo else done

    @staticmethod
    def _kept(aside: Path | None) -> str:
        return f"The work that was here is kept in {saving.work_folder().name}/put-aside." if aside else ""
