"""A Sunflowers board in the making, as sets of squares: where the flowers are, and which numbers show."""

from dataclasses import replace

from engine.bits.bitboard import Bitboard, each
from engine.bits.closure import Play
from engine.board import Board
from engine.dealing.chance import Chance


class Garden(Play):
    """The dealer's whole-board play, for a game in which nothing opens: only `clues` ever show a number."""

    opens = False

    def __init__(self, bits: Bitboard, flowers: int, clues: int, rules: tuple[str, ...]) -> None:
        super().__init__(bits, flowers, 0, rules)
        self.clues = clues

    def numbers(self) -> int:
        return self.clues

    def out_of_reach(self, goal: int) -> int:
        """Play from the start with done, full, subset and overlap. Which squares of `goal` stay undecided?"""
        self.undecided = self.bits.everything ^ self.clues
        self._done_and_full(goal)
        while goal & self.undecided and (found := self._by_pairs()):
            self.undecided ^= found
            self._done_and_full(goal)
        return goal & self.undecided

    def stripped(self, kept: int, chance: Chance) -> "Garden":
        """A copy without every clue that the rules can spare, tried in random order. Those in `kept` stay."""
        near, everything = self.bits.near, self.bits.everything
        garden = Garden(self.bits, self.mines, self.clues, self.rules)
        for clue in chance.shuffled(each(self.clues & ~kept)):
            garden.clues ^= clue
            # Once all around it is decided, the clue would have had nothing more to say.
            around = near(clue) & everything
            if around & ~near(garden.clues) or garden.out_of_reach(around):
                garden.clues ^= clue
        return garden

    def board(self) -> Board:
        return replace(self.bits.board(self.mines, self.clues), total=None, layout=None)
