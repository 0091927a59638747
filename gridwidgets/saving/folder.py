"""The `my-work` folder: one small JSON file for each piece of work."""

import hashlib
import json
import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from engine.errors import InputError
from engine.games.records import Record, read

FORMAT = 1
MAX_BYTES = 100_000_000
# A writer holds the lock for a few milliseconds. One that is held for this long was left by a crash.
LOCK_PATIENCE = 3.0

_PLAIN_KEY = re.compile(r"(?!(?:con|prn|aux|nul|com\d|lpt\d)$)[a-z0-9][a-z0-9_-]{0,80}(\.other-\d{1,9})?")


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
        return decode(content_of(path_of(key)) or b"")
    except (OSError, InputError):
        return None


def newest_first(prefix: str) -> Iterator[tuple[str, Record]]:
    """The saves whose keys start with `prefix`, each read only when it is reached. Versions are left out."""
    try:
        paths = [path for path in work_folder().glob(f"{prefix}*.json") if "." not in path.stem]
        paths.sort(key=lambda path: path.stat().st_mtime_ns, reverse=True)
    except OSError:
        return
    yield from ((path.stem, record) for path in paths if (record := peek(path.stem)))


def part_of(record: Record, name: str) -> Record:
    """A table in a record that the work can do without, so a missing or spoilt one is just empty."""
    part = record.get(name)
    return dict(part) if isinstance(part, dict) else {}


def encode(record: Record) -> bytes:
    return json.dumps({"format": FORMAT} | record).encode()


def free_path(path: Path, cause: str) -> Path:
    """`KEY.cause-1.json`, or the next number that is not taken."""
    key = path.name.partition(".")[0]
    paths = (path.with_name(f"{key}.{cause}-{number}.json") for number in count(1))
    return next(each for each in paths if not each.exists())


def set_aside(path: Path, cause: str) -> Path:
    """Rename a save that must not be written over."""
    return path.rename(free_path(path, cause))


def content_of(path: Path) -> bytes | None:
    try:
        with path.open("rb") as file:
            return file.read(min(os.fstat(file.fileno()).st_size, MAX_BYTES) + 1)
    except FileNotFoundError:
        return None


@contextmanager
def locked(path: Path) -> Iterator[None]:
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
