"""Saved work: one small JSON file for each piece, in the `my-work` folder (docs/saving.md)."""

import hashlib
import json
import os
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from weakref import WeakSet

from engine.errors import InputError
from engine.games.records import OtherBoard, Record, read

FORMAT = 1
MAX_BYTES = 100_000_000
# A writer holds the lock for a few milliseconds. One that is held for this long was left by a crash.
LOCK_PATIENCE = 3.0

_PLAIN_KEY = re.compile(r"(?!(?:con|prn|aux|nul|com\d|lpt\d)$)[a-z0-9][a-z0-9_-]{0,80}")


class NewerFormat(InputError):
    """A later release of gridproof wrote this save."""


def work_folder() -> Path:
    return Path(os.environ.get("GRIDPROOF_WORK") or "my-work").expanduser().absolute()


def aside_folder() -> Path:
    """Where a learner's work goes when the next learner starts afresh."""
    return work_folder() / "put-aside"


def fingerprint(*parts: object) -> str:
    return hashlib.sha256("\n".join(map(str, parts)).encode(errors="replace")).hexdigest()[:10]


def path_of(key: str) -> Path:
    """Each key has a file of its own inside the folder, under a name that every system allows."""
    if not _PLAIN_KEY.fullmatch(key):
        key = "-".join([*re.findall("[a-z0-9]+", key[:60].lower()), fingerprint(key)])
    return work_folder() / f"{key}.json"


def decode(content: bytes) -> Record:
    """The record in a save's bytes, or InputError."""
    if len(content) > MAX_BYTES:
        raise InputError("It is too large to be a save.")
    try:
        record: Record = json.loads(content)
    except (ValueError, RecursionError):
        raise InputError("It is not whole JSON.") from None
    if read(record, "format", int) > FORMAT:
        raise NewerFormat("It was saved by a newer gridproof.")
    return record


def peek(key: str) -> Record | None:
    """The record saved under a key, if there is a readable one. Nothing on disk changes."""
    try:
        return decode(_content(path_of(key)) or b"")
    except (OSError, InputError):
        return None


def newest_key(prefix: str) -> str | None:
    """Of the keys that start with `prefix`, the one that was saved last."""
    with suppress(OSError):
        paths = [path for path in work_folder().glob(f"{prefix}*.json") if _PLAIN_KEY.fullmatch(path.stem)]
        if paths:
            return max(paths, key=lambda path: path.stat().st_mtime_ns).stem
    return None


def encode(record: Record) -> bytes:
    return json.dumps({"format": FORMAT} | record).encode()


def set_aside(path: Path, cause: str) -> Path:
    """Rename a save that must not be written over."""
    names = (path.with_suffix(f".{cause}-{number}.json") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))


def unsaved_work() -> dict[str, Record]:
    """The work in this kernel that could not be written to disk, by key."""
    return {save.path.stem: save._record() for save in _open_saves if save._behind}


_open_saves: "WeakSet[Save]" = WeakSet()


class Save:
    """Keeps one piece of work and its file in step, though other notebooks may write the file too.

    `record` describes the work as it is, and `restore` takes up a record or raises InputError.
    Trouble with the file never stops play: `notice` tells the player about it.
    """

    def __init__(self, key: str, record: Callable[[], Record], restore: Callable[[Record], None]) -> None:
        self.path = path_of(key)
        self.notice = ""
        self._record = record
        self._restore = restore
        self._seen: bytes | None = None
        # What the file holds that we must not write over: "newer", "unreadable", "damaged" or "other".
        self._foreign = ""
        self._behind = False
        self._saved = self._fresh = record()
        _open_saves.add(self)
        self.load()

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
            content = _content(self.path)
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
                self._saved = self._record()
            return was_put_aside
        self._take_up(content)
        return self._seen is not None and not self._foreign

    def _store(self) -> bool:
        """Write the work if it has changed. False means that someone else wrote first."""
        record = self._record()
        if record == self._saved and not self._behind:
            return True
        if self._foreign in ("newer", "unreadable"):
            self._behind = True
            return True
        content = encode(record)
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with _lock(self.path):
                if _content(self.path) != self._seen:
                    return False
                if self._behind:
                    self.notice = ""
                self._set_aside()
                write_atomically(self.path, content)
        except OSError as error:
            self._behind = True
            self._report_failure(error)
        else:
            self._seen, self._saved, self._behind = content, record, False
        return True

    def _take_up(self, content: bytes) -> None:
        try:
            record = decode(content)
            if self._behind:  # We hold moves that the file lacks, so both must be kept.
                self._foreign = "other"
                return
            self._restore(record)
            self._saved = self._record()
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
                with _lock(self.path):
                    if _content(self.path) == content:
                        self._set_aside()
            except OSError as error:
                self._report_failure(error)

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


def _content(path: Path) -> bytes | None:
    try:
        with path.open("rb") as file:
            return file.read(min(os.fstat(file.fileno()).st_size, MAX_BYTES) + 1)
    except FileNotFoundError:
        return None


@contextmanager
def _lock(path: Path) -> Iterator[None]:
    """Making a folder either works or fails, on Windows too, where there is no fcntl."""
    if sys.platform == "emscripten":
        # Not so on JupyterLite's drive, where it is also slow. One person's taps do not collide.
        yield
        return
    lock = path.with_name(f".{path.name}.lock")
    give_up = time.monotonic() + LOCK_PATIENCE
    while time.monotonic() < give_up:
        try:
            lock.mkdir()
            break
        except FileExistsError:
            time.sleep(0.002)
    try:
        yield
    finally:
        with suppress(OSError):
            lock.rmdir()


def write_atomically(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        try:
            draft.replace(path)
        except PermissionError:  # Windows refuses while another program is reading the file.
            time.sleep(0.05)
            draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
