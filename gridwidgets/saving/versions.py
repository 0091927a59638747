"""Work that other work has displaced. A version of `KEY` is a save of its own, under `KEY.other-N`."""

from engine.games.records import Record
from gridwidgets.saving.folder import encode, free_path, path_of, peek, work_folder, write_atomically

# Two records that differ only in these hold the same work. A hand-in leaves out `dealt`.
_LABELS = ("format", "about", "heard", "lately", "dealt")


def current_key(key: str) -> str:
    """The key that a version belongs to, and any other key as it is."""
    return key.partition(".other-")[0]


def same_work(one: Record, other: Record) -> bool:
    return all(one.get(name) == other.get(name) for name in {*one, *other}.difference(_LABELS))


def keep_version(key: str, record: Record) -> str:
    """Write a version, unless there is one like it. Returns its key."""
    for path in work_folder().glob(f"{current_key(key)}.other-*.json"):
        if same_work(peek(path.stem) or {}, record):
            return path.stem
    path = free_path(path_of(key), "other")
    write_atomically(path, encode(record))
    return path.stem


def make_current(key: str, record: Record) -> None:
    """Change the places of a version and the work that displaced it."""
    path = path_of(current_key(key))
    if present := peek(path.stem):
        keep_version(key, present)
        # Going back does not unsee a hint.
        if type(present.get("hints_used")) is type(record.get("hints_used")) is int:
            record = record | {"hints_used": max(present["hints_used"], record["hints_used"])}
    elif path.exists():
        path.rename(free_path(path, "damaged"))
    write_atomically(path, encode(record))
    path_of(key).unlink(missing_ok=True)
