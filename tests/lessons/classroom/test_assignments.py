import json
from pathlib import Path

import nbformat
import pytest

import lessons
from engine import InputError
from lessons.classroom.plans import plan
from lessons.classroom.variants import mirror_images, without_layout
from lessons.exercises.files import parse_exercise


def test_boards_differ_and_are_equally_hard(school):
    school.set(["three subset exercises"])
    exercises = [exercise for theirs in school.key.exercises.values() for exercise in theirs]
    assert len({exercise.board for exercise in exercises}) == 9
    assert len({len(exercise.answer) for exercise in exercises}) == 1


def test_mirror_images_are_shared_out(school):
    school.set(["chain.toml"], ["Ann", "Ben", "Cy", "Di"])
    assert len({exercise.board for (exercise,) in school.key.exercises.values()}) == 4


def test_the_same_files_give_the_same_work_whatever_the_rosters_order(school):
    first = school.set(["2 overlap", "chain.toml"]).key.exercises
    assert school.set(["2 overlap", "chain.toml"], ["Cy", "Ann", "Ben"], out="again").key.exercises == first
    assert school.set(["2 overlap", "chain.toml"], out="other", more="seed = 2").key.exercises != first


def test_a_notebook_holds_no_answer_and_no_layout(school):
    school.set(["lesson 1", "one subset exercise", "a seam sudomine"])
    text = school.work.notebooks[0].read_text()
    nbformat.validate(json.loads(text))
    assert "layout" not in text
    assert all(each.board.layout is None and not each.answer for each in school.sheet(0).exercises)
    assert not any(answer[-1] in text for answer in school.answers(0)[-2:])


def test_a_latecomer_is_added_and_another_assignment_is_refused(school):
    before = school.set(["1 done"]).key.exercises
    after = school.set(["1 done"], ["Ann", "Di"]).key.exercises
    assert before.items() <= after.items()
    assert len(school.work.notebooks) == 4
    with pytest.raises(InputError, match="another assignment"):
        school.set(["1 full"])


def test_an_edited_exercise_makes_another_assignment(school):
    school.set(["chain.toml"])
    with pytest.raises(InputError, match="another assignment"):
        school.set(["chain.toml"], more="vary = false")


def test_a_roster_that_gains_ids_is_the_same_class(school):
    before = school.set(["1 done"], ["Ann", "Ben"]).key.exercises
    (school.folder / "class.csv").write_text("Name,ID\nAnn,1\nBen,2")
    work = lessons.assign(school.folder / "work.toml", school.folder / "class.csv", school.work.folder)
    assert [path.stem for path in work.notebooks] == [learner.name for learner in before]


def test_a_name_is_never_code_or_markup(school):
    name = "'); raise SystemExit # <b>$x$</b>"
    assert school.set(["1 done"], [name]).sheet(0).name == name
    assert "<b>" not in json.loads(school.work.notebooks[0].read_text())["cells"][0]["source"]


@pytest.mark.parametrize(
    ("exercises", "cause"),
    [
        ([], "no exercises"),
        (["3 subsett"], "cannot be dealt"),
        (["nonesuch"], "no exercise called"),
        (["999 done"], "1 to 200"),
    ],
)
def test_a_faulty_assignment_says_why(school, exercises, cause):
    with pytest.raises(InputError, match=cause):
        school.set(exercises)


@pytest.mark.parametrize("lesson", sorted({exercise.lesson for exercise in lessons.course_exercises()}))
def test_every_lesson_can_be_set_and_every_mirror_image_can_be_done(lesson):
    exercises = plan([lesson], Path(), vary=False).exercises("")
    assert len(exercises) >= len(lessons.course_exercises(lesson)) - 2
    for exercise in exercises:
        for image in mirror_images(exercise):
            assert image.board.layout is None
            assert lessons.judge(image, image.answer).passed, image


@pytest.mark.parametrize(
    ("task", "goals"),
    [("See C1.", {"A1", "C1", "A2", "C2", "B1", "A3", "B3"}), ("See C1, top right.", {"C1"})],
)
def test_a_mirror_never_makes_the_words_false(task, goals):
    text = f'task = "{task}"\ngoal = "C1"\nboard = """\n. . .\n1 2 -\n"""'
    images = mirror_images(without_layout(parse_exercise(text, "sample")))
    assert {image.goal[0] for image in images} == goals
    assert all(image.goal[0] in image.task for image in images)


def test_numbers_that_a_proof_opens_are_shown_from_the_start():
    exercise = parse_exercise('goal = "C1"\nboard = """\n0 . .\nlayout:\n. . *\n"""', "opens")
    closed = without_layout(exercise)
    assert (str(closed.board), closed.answer) == ("0 1 .", ("C1 mine by full B1=1",))
