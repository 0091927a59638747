"""The save of an exercise from a teacher's own file. Files can share a name, move, and be mended."""

from contextlib import suppress
from glob import escape
from os.path import relpath
from pathlib import Path

from engine.games.records import Record
from gridwidgets.presenters.base import Presenter
from gridwidgets.saving import fingerprint, path_of, peek, work_folder
from gridwidgets.saving.folder import part_of
from gridwidgets.saving.versions import current_key
from lessons.exercises.model import Exercise
from lessons.exercises.toml_files import COURSE


def file_key(exercise: Exercise, file: Path) -> str:
    """The save that names this file, or else one on its board that no other file has, or else a new one."""
    plain = path_of(f"exercise-{exercise.name}").stem
    apart = path_of(f"exercise-{exercise.name}-{fingerprint(_address(file))}").stem
    paths = sorted(work_folder().glob(f"{plain}*.json"), key=lambda path: path.stem)
    saves = {path.stem: record for path in paths if (record := peek(path.stem))}
    for key, record in saves.items():
        if key == current_key(key) and saved_file(record) == file:
            return key
    is_in_course = any(COURSE.glob(f"*/[0-9][0-9]-{escape(exercise.name)}.toml"))
    for key, record in saves.items():
        owner = saved_file(record)
        is_free = not owner.exists() if owner else current_key(key) == plain and not is_in_course
        if is_free and record.get("board") == str(exercise.board.visible()):
            return key if key == current_key(key) else _rescued(key, apart)
    is_taken = is_in_course or saved_file(saves.get(plain, {}))
    return plain if file.parent == _home() and not is_taken else apart


def presenter_of(exercise: Exercise, key: str) -> Presenter:
    """The exercise to play, with a save that says which file it is from."""
    presenter = exercise.presenter(key)
    if presenter.save and exercise.file:
        presenter.save.about |= {"title": exercise.title, "file": _address(exercise.file)}
    return presenter


def saved_file(record: Record) -> Path | None:
    address = part_of(record, "about").get("file")
    return (_home() / address).resolve() if isinstance(address, str) and "\0" not in address else None


def _rescued(version: str, key: str) -> str:
    """Release 0.1.0 gave files of one name one save, and set aside the work on all but the last."""
    with suppress(OSError):
        if not path_of(key).exists():
            path_of(version).rename(path_of(key))
    return key


def _home() -> Path:
    return work_folder().parent.resolve()


def _address(file: Path) -> str:
    """From the course folder, so that it holds on another computer."""
    try:
        return Path(relpath(file, _home())).as_posix()
    except ValueError:  # On Windows, it is on another drive.
        return file.as_posix()
