import datetime
import subprocess
import sys
from hashlib import sha256

import pytest

import engine
from engine.dealing.build_bank import records
from engine.dealing.sunflowers import bank
from engine.dealing.sunflowers.tiers import SUNFLOWER_TIERS

EVERY_NUMBER = [*bank.NUMBERS, *bank.MASTER_NUMBERS]


def test_a_number_keeps_its_puzzle():
    """People share these numbers. The file is not built again when the generator changes."""
    assert sha256(bank.BANK_FILE.read_bytes()).hexdigest()[:12] == "5b3a12115739"


def test_no_two_numbers_have_the_same_puzzle():
    assert len({engine.numbered_puzzle(number).board for number in EVERY_NUMBER}) == 5999 + 50


@pytest.mark.parametrize("number", [*EVERY_NUMBER[::150], 1199, 1200, 4799, 4800, 5999, 10000, 10049])
def test_a_numbered_puzzle_is_of_its_tier_and_has_a_proof(number):
    puzzle, tier = engine.numbered_puzzle(number), SUNFLOWER_TIERS[bank.tier_of_number(number)]
    assert tier.miss(puzzle.grade) == (0, 0) and puzzle.board.cells.count("0") in tier.zeros
    verdict = engine.check(puzzle.board, str(puzzle.proof), tier.rules)
    assert verdict.ok and verdict.mines == puzzle.solution and not verdict.board.hidden


@pytest.mark.parametrize("number", [0, -1, 6000, 9999, 10050, 1.5, "one"])
def test_other_numbers_are_refused(number):
    with pytest.raises(engine.InputError, match=r"no puzzle|number"):
        engine.numbered_puzzle(number)


@pytest.mark.parametrize(("master", "numbers"), [(False, bank.NUMBERS), (True, bank.MASTER_NUMBERS)])
def test_every_puzzle_has_its_day_before_any_comes_again(master, numbers):
    days = [datetime.date(2027, 1, 1) + datetime.timedelta(day) for day in range(len(numbers))]
    assert sorted(bank.daily_number(day, master) for day in days) == list(numbers)


def test_the_date_picks_the_dailies():
    number = bank.daily_number("2027-03-14")
    assert engine.daily_puzzle(datetime.datetime(2027, 3, 14, 23, 59)) == engine.numbered_puzzle(number)
    assert engine.daily_master("2027-03-14").grade.steps["either-way"] >= 3
    with pytest.raises(engine.InputError, match="year-month-day"):
        engine.daily_puzzle("3/4/2027")


def test_what_the_builder_writes_reads_back(monkeypatch):
    monkeypatch.setattr(bank, "_contents", lambda: b"".join(records([1, 2])))
    puzzle = engine.numbered_puzzle(2)
    assert engine.solutions(puzzle.board) == [puzzle.solution] and puzzle.grade.tier == "easy"


def test_the_builder_never_overwrites_a_bank(tmp_path):
    file = tmp_path / "bank.bin"
    file.write_bytes(b"old")
    done = subprocess.run(
        [sys.executable, "-m", "engine.dealing.build_bank", file], capture_output=True, text=True
    )
    assert done.returncode == 2 and "exists" in done.stderr and file.read_bytes() == b"old"
