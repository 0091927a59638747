"""What the notebooks hold on disk. nbval runs them, and tests/browser/test_course.py opens them."""

import json
import re

import nbformat
import pytest

import lessons
from lessons.course import figures, notebooks
from lessons.course.examples import EXAMPLES
from lessons.course.route import all_lessons
from scripts.label_notebooks import labelled

each_notebook = pytest.mark.parametrize("path", notebooks(), ids=lambda path: path.stem)


def sources(path, kind):
    cells = json.loads(path.read_text(encoding="utf-8"))["cells"]
    return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == kind]


def test_the_map_lists_the_notebooks_and_every_door_leads_somewhere():
    names = [path.name for path in notebooks()]
    assert [f"{lesson.name}.ipynb" for lesson in all_lessons()] == names
    assert sum(lesson.core for lesson in all_lessons()) == 5
    for door in (door for lesson in all_lessons() for door in lesson.doors):
        assert door.to in names or (door.to.startswith("http") and door.title)


@each_notebook
def test_it_shows_its_exercises_in_order_and_ends_with_its_doors(path):
    code = sources(path, "code")
    shown = re.findall(r'lessons\.exercise\("(.*)"\)', "\n".join(code))
    assert shown == [each.name for each in lessons.course_exercises() if each.lesson == path.stem]
    assert code[-1].endswith(f"lessons.doors({int(path.name[:2])})")


@each_notebook
def test_it_holds_no_widget_state_and_no_answer(path):
    text = json.dumps(json.loads(path.read_text(encoding="utf-8")), ensure_ascii=False)
    assert "vnd.jupyter.widget" not in text
    assert "layout:" not in text.replace("the layout:", "")
    for exercise in lessons.course_exercises():
        assert not any(secret in text for secret in (exercise.point, *exercise.hints))


def test_no_worked_example_answers_an_exercise():
    worked = {lessons.example(name) for name in EXAMPLES}
    same = [each.name for each in lessons.course_exercises() if each.board.visible() in worked]
    # This one asks for the worked example again, but forbids the rule that it used.
    assert same == ["a-weaker-toolbox"]


@each_notebook
def test_every_worked_proof_is_valid(path):
    for cell in json.loads(path.read_text(encoding="utf-8"))["cells"]:
        if "".join(cell["source"]).startswith("%%proof"):
            assert "Every line is valid." in "".join(cell["outputs"][0]["data"]["text/plain"])


@each_notebook
def test_its_metadata_is_fresh_and_each_component_is_what_its_cell_shows(path):
    notebook = nbformat.read(path, 4)
    assert notebook == labelled(path), "Run python -m scripts.label_notebooks"
    for cell in notebook.cells:
        if "gridproof" in cell.metadata:
            *imports, call = cell.source.splitlines()
            exec("\n".join(imports), names := {})
            ran, shown = eval(call, names), lessons.show(cell.metadata.gridproof.show)
            assert (repr(shown), shown.placeholder()) == (repr(ran), ran.placeholder())
            assert getattr(shown.save, "path", None) == getattr(ran.save, "path", None)


def test_every_figure_is_a_file_that_some_lesson_shows():
    prose = "\n".join(text for path in notebooks() for text in sources(path, "markdown"))
    assert set(re.findall(r"!\[.*?\]\((.*?)\)", prose)) == {f"figures/{each.name}" for each in figures()}
