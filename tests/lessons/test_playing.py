import json
import subprocess
import sys

import pytest

import engine
import lessons
from gridwidgets.saving import path_of, peek
from lessons.course.doors import DoorsPresenter
from lessons.course.lucia import STORY
from lessons.course.route import numbered
from lessons.exercises.files import parse_exercise
from tests.lessons.answering import moves_for


def play(widget, exercise, answer):
    for name, args in moves_for(exercise, answer):
        getattr(widget, name)(**args)


def states(widget):
    return [row["state"] for row in widget.scene()["rows"]]


def test_a_learner_who_does_everything_fills_the_map():
    assert set(lessons.progress().states.values()) == {"to do"}
    for exercise in lessons.course_exercises():
        widget = lessons.exercise(exercise.name)
        widget.hint()
        assert not widget.finished
        assert exercise.point not in json.dumps(widget.scene(), ensure_ascii=False)
        play(widget, exercise, lessons.model_answer(exercise))
        assert widget.scene()["point"] == exercise.point

        answer = lessons.read_answer(peek(lessons.save_key(exercise)))
        assert lessons.judge(exercise, answer.lines).passed
        assert answer.hints_used == 1
        assert lessons.exercise(exercise).finished
    assert set(lessons.progress().states.values()) == {"done"}


def test_the_map_judges_answers_and_not_what_a_save_claims():
    lessons.exercise("first-proof").add("C3 mine")
    path = path_of("exercise-first-proof")
    path.write_text(json.dumps(json.loads(path.read_text()) | {"finished": True}))
    path_of("exercise-too-far").write_text("{")
    states = lessons.progress().states
    assert (states["first-proof"], states["too-far"], states["swapped"]) == ("begun", "begun", "to do")


@pytest.mark.parametrize(
    "record",
    [
        {},
        [],
        {"kind": "gap", "hints_used": 0, "answer": [1]},
        {"kind": "proof", "hints_used": 0, "lines": [3]},
    ],
)
def test_a_damaged_record_is_refused(record):
    with pytest.raises(engine.InputError):
        lessons.read_answer(record)


def test_the_page_cannot_tell_the_flaw_until_it_is_found():
    widget = lessons.exercise("swapped")
    for wrong in 1, 3:
        widget.accuse(wrong)
        widget.fill(text="B2 safe by done A3")
        assert states(widget) == ["unchecked"] * 3
        assert widget.scene()["board"]["cells"] == widget.exercise.board.cells
        assert not widget.finished
    widget.accuse(2)
    assert states(widget) == ["accepted", "refused", "unchecked", "unchecked"]
    widget.fill(text="B2 safe by full A3")
    assert states(widget) == ["accepted", "refused", "refused", "unchecked"]


def test_a_valid_line_that_does_not_help_is_not_enough_for_a_gap():
    widget = lessons.exercise("the-missing-link")
    widget.fill(0, "B2 mine by full C3")
    assert states(widget) == ["accepted", "accepted", "refused"]
    with pytest.raises(engine.InputError, match="one line"):
        widget.fill(0, "E2 mine by full E3\nC1 safe by done D1")


def test_a_line_placed_too_early_can_be_taken_back():
    widget = lessons.exercise("pass-it-on")
    widget.place("F4 mine by full E4")
    widget.place("F4 mine by full E4")
    assert (states(widget), len(widget.pool)) == (["refused"], 4)
    widget.take_back("F4 mine by full E4")
    assert (states(widget), len(widget.pool)) == ([], 5)


def test_two_layouts_must_differ():
    widget = lessons.exercise("the-coin-toss")
    widget.place(0, "A1")
    widget.place(1, "A2")
    assert [misfit["layout"] for misfit in widget.scene()["layouts"]["misfits"]] == [1]
    widget.place(1, "A1")
    assert "in both" in widget.scene()["message"]


def test_a_teachers_exercise_keeps_its_layout_from_the_page():
    board = 'board = """\n0 . . .\nlayout:\n. . * .\n"""'
    text = f'kind = "flaw"\nproof = ["B1 safe by done A1", "C1 safe by done B1"]\n{board}'
    widget = lessons.exercise(parse_exercise(text, "mine"), key="elsewhere")
    assert widget.scene()["board"]["cells"] == "01.."
    widget.accuse(2)
    assert peek("elsewhere")["board"].strip() == "0 . . ."


def test_practice_counts_and_comes_back():
    widget = lessons.practice("subset", seed=1)
    widget.add("\n".join(lessons.model_answer(widget.drill.exercise)))
    first = widget.proof_game.board
    widget.another()
    second = widget.proof_game.board
    assert (widget.drill.solved, widget.lines) == (1, [])
    assert second != first
    widget.choose("done")
    assert (widget.drill.rule, widget.drill.solved) == ("done", 0)
    widget.choose("subset")
    for again in widget, lessons.practice("subset"):
        assert (again.drill.solved, again.proof_game.board) == (1, second)


def test_every_option_of_the_story_gets_its_verdict_and_its_consequence():
    story, seen = lessons.lucia(), []
    while not story.finished:
        seen.append(story.chapter)
        options = sorted(
            STORY["chapters"][story.chapter].get("options", ()), key=lambda option: option["holds"]
        )
        for option in options:
            story.add(option["line"])
            assert (story.verdict.lines[-1].problem is None) == option["holds"]
            assert story.scene()["story"]["consequence"] == " ".join(option["then"].split())
        if not options:
            story.add(str(engine.next_steps(story.board, "done, full")))
    assert [*dict.fromkeys(seen), lessons.lucia().chapter] == list(STORY["chapters"])


def test_a_visited_door_is_remembered_in_every_lesson_that_has_it():
    DoorsPresenter(numbered(1).doors).visit(1)
    doors = DoorsPresenter(numbered(2).doors).scene()["doors"]
    assert [door["title"] for door in doors if door["visited"]] == ["Subset"]


def test_the_map_follows_lucia():
    course = lessons.progress()
    story = lessons.lucia()
    assert course.story == "to do"
    story.add("C3 mine")
    course.look_again()
    assert course.scene()["lessons"][3]["tasks"][0] == {"title": STORY["title"], "state": "begun"}
    for line in str(
        engine.prove(engine.Board.parse(STORY["board"]), rules="done, full, subset")
    ).splitlines():
        story.add(line)
    course.look_again()
    assert course.story == "done"


def test_judging_needs_no_jupyter():
    code = "import lessons, sys; lessons.load('swapped'); sys.exit('anywidget' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
