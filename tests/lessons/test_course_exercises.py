from collections import Counter
from dataclasses import replace

import pytest

import engine
import lessons
from engine.kernel.rules import BLOCK_RULES
from lessons.exercises.candidates import reach
from lessons.exercises.files import COURSE
from lessons.exercises.kinds import KINDS, Prove
from lessons.exercises.solving import shortest_proof

EXERCISES = lessons.course_exercises()


def each(keep=lambda exercise: True):
    return pytest.mark.parametrize(
        "exercise", list(filter(keep, EXERCISES)), ids=lambda exercise: exercise.name
    )


def test_the_course_is_whole():
    assert len(EXERCISES) == len(list(COURSE.glob("*/*.toml"))) >= 100
    assert {exercise.kind for exercise in EXERCISES} == set(KINDS)
    assert {exercise.teaches for exercise in EXERCISES} >= set(engine.RULES)
    assert all(exercise.hints and exercise.point for exercise in EXERCISES)
    for part in ("title", "point"):
        assert max(Counter(getattr(exercise, part) for exercise in EXERCISES).values()) == 1


@each()
def test_it_can_be_done_and_half_of_it_does_not_pass(exercise):
    assert engine.count(exercise.board) > 0
    answer = lessons.model_answer(exercise)
    assert lessons.judge(exercise, answer).passed
    assert not any(lessons.judge(exercise, answer[:length]).passed for length in range(len(answer)))


@each(lambda exercise: exercise.teaches)
def test_its_rule_is_really_needed(exercise):
    others = tuple(rule for rule in exercise.rules if rule != exercise.teaches)
    assert not set(others) & set(BLOCK_RULES)
    if exercise.steps:
        assert shortest_proof(replace(exercise, rules=others), exercise.steps) is None
    else:
        assert not reach(exercise.board, others) >= set(exercise.targets)


def test_only_an_exercise_with_nothing_to_prove_or_a_free_choice_teaches_no_rule():
    proving = [each for each in EXERCISES if each.targets and each.kind != "undetermined"]
    assert [each.name for each in proving if not each.teaches] == ["grade-it-yourself"]


@each(lambda exercise: exercise.kind == "shortest")
def test_its_step_count_is_the_least_possible(exercise):
    assert len(shortest_proof(exercise, exercise.steps)) == exercise.steps


@each(lambda exercise: exercise.kind == "order")
def test_its_lines_are_not_in_order_already(exercise):
    assert not lessons.judge(exercise, exercise.proof).passed
    assert not lessons.judge(exercise, exercise.proof[::-1]).passed


@each(lambda exercise: isinstance(exercise, Prove))
def test_following_the_hints_finishes_it(exercise):
    widget = lessons.exercise(exercise)
    widget.save = None
    for _ in range(300):
        widget.hint()
        if lines := [line for hint in widget.proof_game.hints_shown for line in hint.lines]:
            widget.add("\n".join(lines))
        if not widget.proof_game.left:
            break
    assert not widget.proof_game.left


@pytest.mark.parametrize(
    ("name", "tier"),
    [
        ("a-small-garden", "easy"),
        ("one-thorn", "medium"),
        ("a-steeper-bank", "hard"),
        ("the-only-way-in", "extreme"),
        ("grade-it-yourself", "medium"),
    ],
)
def test_the_gardens_have_the_tiers_that_their_points_name(name, tier):
    exercise = lessons.load(name)
    assert engine.grade(exercise.board).tier == tier
    assert tier.title() in exercise.point


def test_the_board_on_which_three_rules_stall():
    board = lessons.example("one-two")
    assert not reach(board, ("done", "full", "subset"))
    assert engine.probabilities(board)["D1"] == 1
