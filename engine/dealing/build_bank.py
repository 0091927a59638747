"""Build the bank of numbered puzzles: `python -m engine.dealing.build_bank FILE`."""

import argparse
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path

from engine.bits.bitboard import bitboard_of
from engine.dealing.chance import Chance
from engine.dealing.sunflowers.bank import MASTER_NUMBERS, NUMBERS, record_of, size_of, tier_of_number
from engine.dealing.sunflowers.dealer import Dealer
from engine.dealing.sunflowers.tiers import tier_with

MASTER_MINIMUMS = {"either-way": 3, "what-if": 3}


def records(numbers: Iterable[int]) -> Iterator[bytes]:
    """For each number, an exact match of its tier that no earlier number has."""
    seen = set()
    for number in numbers:
        tier = tier_with(tier_of_number(number), MASTER_MINIMUMS if number in MASTER_NUMBERS else None)
        bits = bitboard_of(size_of(number), size_of(number))
        for turn in count():
            garden, found = Dealer(bits, tier, Chance(f"bank {number} {turn}")).deal()
            if tier.miss(found) == (0, 0) and (record := record_of(garden)) not in seen:
                seen.add(record)
                yield record
                break


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the bank of numbered Sunflowers puzzles.")
    parser.add_argument("file", type=Path, help="a new file; the shipped one is sunflowers/bank.bin")
    file = parser.parse_args().file
    if file.exists():
        parser.error(f"{file} exists, and a new bank may give its numbers other puzzles. Move it away first.")
    if not file.parent.is_dir():
        parser.error(f"There is no folder {file.parent}.")
    file.write_bytes(b"".join(records([*NUMBERS, *MASTER_NUMBERS])))


if __name__ == "__main__":
    main()
