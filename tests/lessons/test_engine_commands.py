"""gridproof deal, prove and grade."""

import io

import pytest

import engine
from lessons.commands import main

COIN_TOSS = "mines: 1\n. .\n1 1"


@pytest.fixture
def gridproof(capsys, monkeypatch):
    def run(*arguments, given=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(given))
        status = main(arguments)
        printed = capsys.readouterr()
        return status, printed.out + printed.err

    return run


@pytest.mark.parametrize(
    ("arguments", "deal"),
    [
        ("sweeper", lambda: engine.sweeper(seed=7)),
        (
            "sweeper --size 12x6 --mines 9 --rules done,full --start a1 --method reject",
            lambda: engine.sweeper(12, 6, 9, 7, ("done", "full"), start="A1", method="reject"),
        ),
        (
            "sudomine deep-cut --size 6 --handed-back 1",
            lambda: engine.sudomine("deep-cut", 7, size=6, handed_back=1),
        ),
        ("sunflowers medium --size 7", lambda: engine.sunflowers("medium", size=7, seed=7)),
    ],
)
def test_deal_then_prove_then_check(gridproof, arguments, deal):
    status, text = gridproof("deal", *arguments.split(), "--seed", "7", "--report")
    puzzle = deal()
    assert (status, engine.read(text)) == (0, puzzle.board)
    assert f"# attempts: {puzzle.report.attempts}" in text
    status, proof = gridproof("prove", "-", given=text)
    assert status == 0 and "needs no guess" in proof
    verdict = engine.check(puzzle.board, proof)
    assert verdict.ok and verdict.mines == puzzle.solution


def test_the_printed_seed_deals_the_board_again(gridproof):
    _, text = gridproof("deal", "sweeper", "--no-layout")
    assert "layout" not in text
    assert gridproof("deal", "sweeper", "--no-layout", "--seed", text.split()[3])[1] == text


def test_a_pasted_game_id(gridproof):
    status, proof = gridproof("prove", "5x5:2,3,mb82eb38")
    assert status == 0
    assert engine.check(engine.read("5x5:2,3,mb82eb38"), proof).mines == {"B1", "D1", "B2", "A5"}


def test_prove_tells_a_real_guess_from_too_few_rules(gridproof):
    status, text = gridproof("prove", "-", given=COIN_TOSS)
    assert status == 1 and "None of them is forced" in text and "50.0%" in text
    status, text = gridproof("prove", "-", "--rules", "done,full", given=". . .\n1 2 1")
    assert status == 1 and "other rules can prove A1, B1 and C1" in text
    status, text = gridproof("prove", "5x5:u5200080")
    assert status == 1 and "--start" in text
    assert gridproof("prove", "5x5:u5200080", "--start", "C4")[0] == 0


def test_one_square(gridproof):
    assert gridproof("prove", "-", "--square", "c1", given=". . .\n1 2 1") == (
        0,
        "C1 mine by subset A2=1, B2=2\n",
    )
    status, text = gridproof("prove", "-", "--square", "a1", given=COIN_TOSS)
    assert status == 1 and "not forced" in text and "M o" in text and "o M" in text


def test_grade(gridproof):
    status, text = gridproof("grade", "-", given=". . .\n1 2 1")
    assert status == 0 and "tier: medium" in text and "1 subset" in text
    assert "undecided: 2 squares" in gridproof("grade", "-", given=COIN_TOSS)[1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("deal sweeper --mines 80", "room for 72"),
        ("prove missing.txt", "cannot be read"),
        ("grade 9x9n10#1", "seed"),
    ],
)
def test_errors_have_status_2_and_a_cause(gridproof, arguments, cause):
    status, text = gridproof(*arguments.split())
    assert status == 2 and cause in text
