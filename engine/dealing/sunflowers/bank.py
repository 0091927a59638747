"""The numbered Sunflowers puzzles, and the two dailies.

They ship as boards, not as seeds, so that a number keeps its puzzle when the generator changes.
`python -m engine.dealing.build_bank` makes the file.
"""

import datetime
from functools import cache
from pathlib import Path

from engine.arguments import whole_number
from engine.bits.bitboard import bitboard_of
from engine.dealing.puzzle import Effort, Puzzle
from engine.dealing.sunflowers.dealer import puzzle_of
from engine.dealing.sunflowers.garden import Garden
from engine.dealing.sunflowers.tiers import SUNFLOWER_TIERS
from engine.errors import InputError
from engine.grading import TIERS

BANK_FILE = Path(__file__).with_name("bank.bin")
NUMBERS = range(1, 6000)
MASTER_NUMBERS = range(10000, 10050)
SIZE, MASTER_SIZE = 10, 14

Day = datetime.date | str | None


def numbered_puzzle(number: int) -> Puzzle:
    """Puzzle 1 to 5999, or master puzzle 10000 to 10049."""
    number = whole_number("A puzzle's number", number, 0)
    if number not in NUMBERS and number not in MASTER_NUMBERS:
        raise InputError(
            f"There is no puzzle {number}. They run from 1 to 5999, and masters from 10000 to 10049."
        )
    tier, bits = SUNFLOWER_TIERS[tier_of_number(number)], bitboard_of(size_of(number), size_of(number))
    if number in NUMBERS:
        start = NUMBERS.index(number) * record_length(SIZE)
    else:
        start = len(NUMBERS) * record_length(SIZE) + MASTER_NUMBERS.index(number) * record_length(MASTER_SIZE)
    record = int.from_bytes(_contents()[start : start + record_length(size_of(number))], "little")
    clues, flowers = divmod(record, 1 << bits.everything.bit_length())
    return puzzle_of(Garden(bits, flowers, clues, tier.rules), tier, Effort(), seed=None)


def daily_puzzle(date: Day = None) -> Puzzle:
    """Today's puzzle, or that of another date. It is the same for everyone."""
    return numbered_puzzle(daily_number(date))


def daily_master(date: Day = None) -> Puzzle:
    """Today's master puzzle, or that of another date."""
    return numbered_puzzle(daily_number(date, master=True))


def daily_number(date: Day = None, master: bool = False) -> int:
    numbers = MASTER_NUMBERS if master else NUMBERS
    # This stride shares no factor with either length, so every puzzle has its day before any comes again.
    return numbers[_day(date).toordinal() * 1031 % len(numbers)]


def tier_of_number(number: int) -> str:
    """1 to 1199 are Easy, and each further 1200 go up a tier. Masters are Insane."""
    return TIERS[min(number // 1200, len(TIERS) - 1)]


def size_of(number: int) -> int:
    return MASTER_SIZE if number in MASTER_NUMBERS else SIZE


def record_length(size: int) -> int:
    """The bytes for two sets of squares, flowers and clues, with a spare bit after each row."""
    return (2 * size * (size + 1) + 7) // 8


def record_of(garden: Garden) -> bytes:
    bits = garden.bits
    both = garden.clues << bits.everything.bit_length() | garden.mines
    return both.to_bytes(record_length(bits.lanes.width), "little")


@cache
def _contents() -> bytes:
    return BANK_FILE.read_bytes()


def _day(date: Day) -> datetime.date:
    if isinstance(date, datetime.date):
        return date
    try:
        return datetime.date.today() if date is None else datetime.date.fromisoformat(date.strip())
    except (AttributeError, ValueError):
        raise InputError(f"Write the date as year-month-day, like 2027-03-14, not {date!r}.") from None
