"""A word, a phrase or a list of squares, as the grammar gets it."""

from dataclasses import dataclass


@dataclass(eq=False, slots=True)
class Token:
    # The parts that it can play.
    kinds: frozenset[str]
    text: str
    start: int
    end: int
    number: int = 0
    # Its squares, or the one fact or rule that it names.
    names: tuple[str, ...] = ()
    marks: frozenset[str] = frozenset()

    def can_be(self, *kinds: str) -> bool:
        return not self.kinds.isdisjoint(kinds)

    def becomes(self, *kinds: str) -> None:
        self.kinds = frozenset(kinds)


def nothing() -> Token:
    """What stands before the first token, and after the last."""
    return Token(frozenset({"STOP"}), "", 0, 0)
