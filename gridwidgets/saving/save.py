"""One piece of work, kept in step with its file."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from weakref import WeakSet

from engine.errors import InputError
from engine.games.records import OtherBoard, Record
from gridwidgets.saving.folder import (
    NewerFormat,
    aside_folder,
    content_of,
    decode,
    encode,
    locked,
    part_of,
    path_of,
    peek,
    set_aside,
    work_folder,
    write_atomically,
)
from gridwidgets.saving.versions import current_key, keep_version, same_work

PAGES_REMEMBERED = 8
CARRIED_OVER = (
    "This board has changed since you worked on it, so your work was checked again on the new one. "
    "Hand in keeps it as it was, under My saved work."
)


def is_untouched(record: Record) -> bool:
    """The save holds only a board that was shown."""
    return "untouched" in part_of(record, "lately")


def unsaved_work() -> dict[str, Record]:
    """The work in this kernel that could not be written to disk, by key."""
    behind = (save for save in _open_saves if save._behind and save.path.parent == work_folder())
    return {save.path.stem: save._labelled(save._record()) for save in behind}


_open_saves: "WeakSet[Save]" = WeakSet()


class Save:
    """Keeps one piece of work and its file in step, though other notebooks may write the file too.

    `record` describes the work as it is, and `restore` takes up a record or raises InputError.
    `carry_over` does the same for work on an earlier board, and `about` says how to open the work again.
    Trouble with the file never stops play: `notice` tells the player about it.
    """

    def __init__(
        self,
        key: str,
        record: Callable[[], Record],
        restore: Callable[[Record], None],
        *,
        carry_over: Callable[[Record], None] | None = None,
        about: Record | None = None,
        by_chance: bool = False,
    ) -> None:
        self.path = path_of(key)
        # What a page may call the work. A key that is a hash of a layout must not go there.
        self.public_key = key
        self.notice = ""
        self.about = dict(about or {})
        self._record = record
        self._restore = restore
        self._carry_over = carry_over
        self._by_chance = by_chance
        # The last move from each page that the work includes.
        self._heard: dict[str, int] = {}
        # What is true only until the work next changes, and whether the file has yet to say so.
        self._lately: Record = {}
        self._is_news = False
        self._seen: bytes | None = None
        # What the file holds that we must not write over: "newer", "unreadable", "damaged" or "other".
        self._foreign = ""
        self._behind = False
        self._saved = self._fresh = record()
        _open_saves.add(self)
        if self.load() and self._foreign:
            # The map and the hand-in must see work that was carried over, even if no move follows.
            self._note(self._lately)
            self._store()
            self.notice = self.notice if self._behind else CARRIED_OVER

    @property
    def is_unkept(self) -> bool:
        """The board could not be dealt again, and is not on disk."""
        return self._by_chance and self._seen is None and not self._behind

    def keep_board(self) -> None:
        """Write such a board before its first move, which Python may not be there to hear."""
        if self.is_unkept:
            self._note({"untouched": True})
            self._store()

    def is_new_move(self, page: str, number: int) -> bool:
        """Call this inside a change. It is true once for each move, even if that reaches two kernels."""
        if number <= self._heard.get(page, 0):
            return False
        others = [each for each in self._heard.items() if each[0] != page]
        self._heard = dict([*others, (page, number)][-PAGES_REMEMBERED:])
        return True

    @contextmanager
    def wiping(self) -> Iterator[None]:
        """Keep what a move wipes as a version, for `unwipe`."""
        before = self._record()
        yield
        if self.was_wiped:  # Nothing was done since, so the version that matters is the one we have.
            self._note(self._lately)
        elif before not in (self._fresh, self._record()):
            with suppress(OSError):
                self._note({"wiped": keep_version(self.path.stem, before | {"about": self.about})})

    @property
    def was_wiped(self) -> bool:
        return current_key(str(self._lately.get("wiped"))) == self.path.stem and "wiped" in self._lately

    def unwipe(self) -> None:
        if self.was_wiped:
            if not (record := peek(self._lately["wiped"])):
                raise InputError("That work is no longer in its folder.")
            self._restore(record)

    def change(self, move: Callable[[], object]) -> None:
        """Make a move on the latest saved work. If another notebook writes first, make it again."""
        self.load()
        move()
        while not self._store():
            if self.load():
                move()

    def load(self) -> bool:
        """Take up the file, if it has changed since we last saw it. True if the work was replaced."""
        try:
            content = content_of(self.path)
        except OSError as error:
            self._foreign, self._seen = "unreadable", None
            self._report_failure(error)
            return False
        if content == self._seen and self._foreign != "unreadable":
            return False
        self._seen, self._foreign = content, ""
        if content is None:
            # A file that was put aside belongs to someone else now. One that was just lost is written again.
            if was_put_aside := aside_folder().is_dir() and not self._behind:
                self._restore(self._fresh)
                self._saved, self._lately = self._record(), {}
            return was_put_aside
        return self._take_up(content)

    def _note(self, lately: Record) -> None:
        self._lately, self._is_news = lately, True

    def _labelled(self, record: Record) -> Record:
        labels = {"about": self.about, "heard": self._heard, "lately": self._is_news and self._lately}
        return record | {name: label for name, label in labels.items() if label}

    def _store(self) -> bool:
        """Write the work if it has changed. False means that someone else wrote first."""
        record = self._record()
        if record == self._saved and not (self._behind or self._is_news):
            return True
        if self._foreign in ("newer", "unreadable"):
            self._behind = True
            return True
        content = encode(self._labelled(record))
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with locked(self.path):
                if content_of(self.path) != self._seen:
                    return False
                if self._behind or self.notice == CARRIED_OVER:
                    self.notice = ""
                self._set_aside()
                write_atomically(self.path, content)
        except OSError as error:
            self._behind = True
            self._report_failure(error)
        else:
            self._seen, self._saved, self._behind = content, record, False
            if not self._is_news:
                self._drop_undone_version(record)
                self._lately = {}
        self._is_news = False
        return True

    def _drop_undone_version(self, record: Record) -> None:
        if self.was_wiped and same_work(peek(self._lately["wiped"]) or {}, record):
            with suppress(OSError):
                path_of(self._lately["wiped"]).unlink()

    def _take_up(self, content: bytes) -> bool:
        try:
            record = decode(content)
            if self._behind:  # We hold moves that the file lacks, so both must be kept.
                self._foreign = "other"
                return False
            self._read(record)
            return True
        except NewerFormat:
            self._foreign = "newer"
            self.notice = (
                f"{self._name} was saved by a newer gridproof, so it is left as it is. "
                "What you do here is not saved: update gridproof to go on with it."
            )
        except OtherBoard:
            self._foreign = "other"
        except InputError:
            self._foreign = "damaged"
            try:
                with locked(self.path):
                    if content_of(self.path) == content:
                        self._set_aside()
            except OSError as error:
                self._report_failure(error)
        return False

    def _read(self, record: Record) -> None:
        try:
            self._restore(record)
            self._lately = part_of(record, "lately")
        except OtherBoard:
            if self._carry_over is None:
                raise
            self._carry_over(record)
            self._foreign, self._lately = "other", {"carried": True}
        self._saved, self._is_news = self._record(), False
        self.about = part_of(record, "about") | self.about
        self._heard = {page: last for page, last in part_of(record, "heard").items() if type(last) is int}
        if "carried" in self._lately:
            self.notice = CARRIED_OVER

    def _set_aside(self) -> None:
        if not self._foreign:
            return
        aside = set_aside(self.path, self._foreign)
        cause = "was damaged" if self._foreign == "damaged" else "held other work"
        self.notice = f"{self._name} {cause}. It is kept as {aside.name}, and a new save starts here."
        self._seen, self._foreign = None, ""

    def _report_failure(self, error: OSError) -> None:
        self.notice = (
            f"Your work is not being saved: {self._name} cannot be used ({error.strerror or error}). "
            "You can go on playing."
        )

    @property
    def _name(self) -> str:
        return f"{self.path.parent.name}/{self.path.name}"
