"""The reader against a body of model-written sentences, and against changes to them."""

import re

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import engine
import lessons
from benchmarks.own_words import SENTENCES, cases, outcome
from engine.hints import hints
from engine.language.strict import read_strict
from lessons.exercises.model import model_answer

CASES = cases(SENTENCES / "tuning.jsonl")
VALID = [case for case in CASES if case["expect"] == "accept"]
COUNT = r"(?<=[\s=])(?<!case )(?<!step )(?<!branch )(?<!option )(?:[0-4]|two|three|four)\b(?![.):] )"
VERB = r"\b(?:is|are|has|needs|must|touches)\s"


def test_no_bad_line_is_accepted():
    bad = [case for case in CASES if case["expect"] != "accept"]
    assert [case["text"] for case in bad if outcome(case) == "wrongly accepted"] == []


def test_most_valid_lines_are_understood():
    outcomes = [outcome(case) for case in VALID[::7]]
    assert outcomes.count("understood") > 0.75 * len(outcomes)
    assert outcomes.count("missed") < 0.08 * len(outcomes)


def assert_changes_the_verdict(data, places, change):
    case = data.draw(st.sampled_from(VALID))
    text, board = case["text"], engine.Board.parse(case["board"])
    matches = list(re.finditer(places, text, re.IGNORECASE))
    original = engine.check(board, f"{case['before']}\n{text}")
    assume(matches and original.ok)
    match = data.draw(st.sampled_from(matches))
    changed = text[: match.start()] + match.expand(change) + text[match.end() :]
    verdict = engine.check(board, f"{case['before']}\n{changed}")
    assert not verdict.ok or verdict.board != original.board, changed


@given(st.data(), st.sampled_from(["not", "never"]))
def test_a_negation_is_never_skipped(data, word):
    assert_changes_the_verdict(data, VERB, rf"\g<0>{word} ")


@given(st.data(), st.sampled_from(["maybe", "probably", "I think", "might", "I guess"]))
def test_a_hedge_is_never_skipped(data, word):
    assert_changes_the_verdict(data, r"(?<=[a-z,]) ", f" {word} ")


@given(st.data())
def test_a_wrong_count_is_never_skipped(data):
    """No square of these boards touches nine of anything."""
    assert_changes_the_verdict(data, COUNT, "9")


WORDS = """A1 b2 C1-C2 B2=1 row 1 column A total fact p rest safe mine done full subset overlap count what-if
    either-way suppose otherwise contradiction not no all is has needs only squares the its in at of around by
    so if but , : . ( 0 2 + = a or ? # - ___"""


@settings(max_examples=1000)
@given(st.one_of(st.text(), st.lists(st.sampled_from(WORDS.split()), max_size=10).map(" ".join)))
def test_any_text_gets_a_verdict_and_a_reading_that_reads_back(text):
    verdict = engine.check(engine.Board.parse("mines: 2\n. . .\n1 2 1"), text)
    assert all(problem.message and problem.column >= 1 for problem in verdict.problems)
    assert all(read_strict(line.reading) == line.steps for line in verdict.lines if line.reading)


def proofs():
    puzzles = [engine.sunflowers(tier, seed=1) for tier in ("medium", "hard", "extreme", "insane")]
    puzzles += [engine.sudomine(tier, seed=1) for tier in engine.SUDOMINE_TIERS]
    puzzles += [engine.sweeper(9, 9, 20, seed=1)]
    yield from ((puzzle.board, str(engine.prove(puzzle.board))) for puzzle in puzzles)
    exercises = [one for one in lessons.course_exercises() if one.kind in ("prove", "clear", "shortest")]
    yield from ((one.board, "\n".join(model_answer(one))) for one in exercises)


def test_a_proof_told_in_words_can_be_typed_back():
    for board, proof in proofs():
        verdict = engine.check(board, proof)
        typed_back = engine.check(board, verdict.prose())
        assert [(p.message, typed_back.lines[p.line - 1].typed) for p in typed_back.problems] == []
        assert (typed_back.mines >= verdict.mines, typed_back.safe >= verdict.safe) == (True, True)


@pytest.mark.parametrize("tier", ["hard", "extreme", "insane"])
def test_hints_can_be_typed_back_to_the_end(tier):
    checker = engine.Checker(engine.sunflowers(tier, seed=2).board)
    while lines := hints(checker)[-1].lines:
        assert [checker.add(line).problem for line in lines] == [None] * len(lines)
    assert not checker.kernel.undecided
