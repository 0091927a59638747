"""Small pieces of English that feedback, hints and prose share."""

from collections.abc import Collection, Sequence

from engine.grid import in_reading_order

MOST_NAMED = 9


def mines(number: int) -> str:
    return "no mines" if number == 0 else plural(number, "mine")


def plural(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    """`A1`, `A1 and B1`, `A1, B1 and C1`."""
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else "".join(items)


def squares(names: Collection[str]) -> str:
    """Squares in reading order. A long list ends in a count."""
    ordered = in_reading_order(names)
    if len(ordered) > MOST_NAMED:
        ordered[MOST_NAMED - 2 :] = [f"{len(ordered) - MOST_NAMED + 2} more"]
    return listed(ordered)


def state(mine: bool) -> str:
    return "a mine" if mine else "safe"


def are(names: Collection[str], mine: bool, in_full: bool = False) -> str:
    """`A1 is a mine`, `A1 and B1 are safe`."""
    if len(names) == 1:
        return f"{squares(names)} is {state(mine)}"
    return (
        f"{listed(in_reading_order(names)) if in_full else squares(names)} are {'mines' if mine else 'safe'}"
    )


def fact(name: str) -> str:
    return "the total" if name == "total" else name


def capital(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]


def printable(text: str) -> str:
    """A learner's line must not send escape codes to a teacher's terminal."""
    return "".join(character if character.isprintable() else " " for character in text)
