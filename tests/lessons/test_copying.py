"""A learner's course folder, new or made by an earlier release."""

import json
import tarfile
from pathlib import Path

import nbformat
import pytest

from lessons.course import copy_course, figures, notebooks
from lessons.course.copying import update_course
from lessons.course.editions import edition_of


@pytest.fixture
def released(tmp_path):
    """The folder that `gridproof lab` made in 0.1.0."""
    with tarfile.open(Path(__file__).parent / "released" / "course.tar.xz") as archive:
        archive.extractall(tmp_path / "course", filter="data")
    return tmp_path / "course"


def edit(path, change):
    notebook = nbformat.read(path, 4)
    change(notebook)
    nbformat.write(notebook, path)
    return path.read_bytes()


def is_current(folder):
    return all((folder / each.name).read_bytes() == each.read_bytes() for each in notebooks())


def test_a_folder_of_this_edition_gets_only_what_it_lacks(tmp_path):
    first, second, third, *_ = copy_course(tmp_path)
    first.write_text("my notes")
    second.unlink()
    edited = edit(third, lambda notebook: notebook.cells.pop())
    figure = tmp_path / "figures" / figures()[0].name
    figure.write_text("my drawing")
    assert copy_course(tmp_path) == [second]
    assert (first.read_text(), third.read_bytes(), figure.read_text()) == ("my notes", edited, "my drawing")
    assert second.read_bytes() == notebooks()[1].read_bytes()


def test_released_lessons_that_were_only_run_are_replaced(released):
    def run(notebook):
        notebook.metadata.language_info.version = "3.12"
        notebook.cells[1].update(execution_count=40, outputs=[], metadata={"trusted": True})
        notebook.cells.append(nbformat.v4.new_code_cell())

    edit(released / notebooks()[0].name, run)
    assert update_course(released).kept == []
    assert is_current(released)


@pytest.mark.parametrize(
    "change",
    [
        lambda notebook: notebook.cells[2].update(source="%%proof board\nB2 mine"),
        lambda notebook: notebook.cells.append(nbformat.v4.new_markdown_cell("My exit answer")),
        lambda notebook: notebook.cells.pop(),
        lambda notebook: notebook.cells[0].metadata.update(tags=["skip"]),
        lambda notebook: notebook.metadata.update(authors=["Ann"]),
    ],
)
def test_a_released_lesson_that_was_changed_is_kept_beside_the_new_one(released, change):
    theirs = edit(released / notebooks()[1].name, change)
    (released / "02-done-and-full (your copy).ipynb").write_text("taken")
    (kept,) = update_course(released).kept
    assert (kept.name, kept.read_bytes()) == ("02-done-and-full (your copy 2).ipynb", theirs)
    assert is_current(released)
    assert update_course(released) == ([], [])


def test_any_later_edition_is_known_by_its_own_label(tmp_path):
    first, second, *_ = copy_course(tmp_path)
    for path in first, second:
        notebook = json.loads(path.read_bytes())
        notebook["cells"].pop()
        notebook["metadata"]["gridproof"]["edition"] = edition_of(notebook)
        path.write_text(json.dumps(notebook))
    theirs = edit(second, lambda notebook: notebook.cells.pop())
    assert [path.read_bytes() for path in update_course(tmp_path).kept] == [theirs]
    assert is_current(tmp_path)
