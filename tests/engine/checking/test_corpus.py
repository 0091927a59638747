import re
from pathlib import Path

import pytest

import engine


def cases(name):
    text = (Path(__file__).parent / "corpus" / name).read_text(encoding="utf-8")
    for case in text.split("\n== ")[1:]:
        title, _, body = case.partition("\n")
        board, proof, proves = body.split("\n---\n")
        rules = re.match(r"rules: (.*)\n", board)
        mines, safe = proves.removeprefix("mines").split("safe")
        board = engine.Board.parse(board[rules.end() if rules else 0 :])
        yield pytest.param(board, rules and rules[1], proof, set(mines.split()), set(safe.split()), id=title)


@pytest.mark.parametrize(("board", "rules", "proof", "mines", "safe"), list(cases("must-pass.txt")))
def test_must_pass(board, rules, proof, mines, safe):
    verdict = engine.check(board, proof, rules)
    assert (verdict.problems, verdict.mines, verdict.safe) == ((), mines, safe)
    assert engine.check(board, verdict.proof, rules).proof == verdict.proof
    assert len(verdict.prose().splitlines()) == len(verdict.proof)


@pytest.mark.parametrize(("board", "rules", "proof", "mines", "safe"), list(cases("must-fail.txt")))
def test_must_fail(board, rules, proof, mines, safe):
    marks = (re.search(r"# ✗ ([\w-]+): (.*)", line) for line in proof.splitlines())
    expected = {number: mark for number, mark in enumerate(marks, start=1) if mark}
    verdict = engine.check(board, proof, rules)
    assert [(p.line, p.kind) for p in verdict.problems] == [
        (line, mark[1]) for line, mark in expected.items()
    ]
    for problem in verdict.problems:
        assert expected[problem.line][2] in problem.message
    assert (verdict.ok, verdict.mines, verdict.safe) == (False, mines, safe)
