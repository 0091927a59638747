"""Which known words a typed word may stand for."""

from collections.abc import Collection, Iterator
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from string import ascii_lowercase

REAL_WORDS = Path(__file__).with_name("real-words.txt")
_ENDINGS = {"s": "", "es": "", "ies": "y", "d": "", "ed": "", "ied": "y", "ing": ""}
_VOWELS = tuple("aeiouy")
# A word that starts or ends like this may well be the opposite of the word that it resembles.
_NEGATIVE_STARTS, _NEGATIVE_ENDS = ("un", "in", "im", "non", "dis", "mis"), ("less", "ish", "er", "est")


@cache
def real_words() -> frozenset[str]:
    """Those that could be taken for slips."""
    lines = REAL_WORDS.read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())


def stem(word: str, known: Collection[str]) -> str | None:
    """The known word that this one is a form of."""
    for ending, instead in _ENDINGS.items():
        cut = word.removesuffix(ending) + instead
        if word.endswith(ending) and len(cut) > 2 and (ending != "d" or cut.endswith("e")):
            undoubled = cut[:-1] if cut[-1] == cut[-2] else cut
            if form := next(
                (form for form in (cut, cut + "e" * (ending == "ing"), undoubled) if form in known), None
            ):
                return form
    return None


def root(word: str, known: Collection[str]) -> str | None:
    return word if word in known else stem(word, known)


def meant(word: str, known: Collection[str]) -> set[str]:
    """The likeliest words behind a slip. A wrong first letter is rare: "fine" is not "mine"."""
    for shortest, slips in _undone(word):
        found = {root(slip, known) or "" for slip in slips if slip[:1] == word[0]}
        if found := {form for form in found if len(form) >= shortest}:
            return found
    if len(word) < 7 or word.startswith(_NEGATIVE_STARTS) or word.endswith(_NEGATIVE_ENDS):
        return set()
    return set(get_close_matches(word, [other for other in known if other[:2] == word[:2]], 1, 0.82))


def _undone(word: str) -> Iterator[tuple[int, list[str]]]:
    """The word with each sort of slip undone, commonest first, and the shortest word that it may give."""
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    swapped = [head + tail[1] + tail[0] + tail[2:] for head, tail in cuts if len(tail) > 1]
    doubled = [head + tail[1:] for head, tail in cuts if head and tail[:1] == head[-1]]
    undoubled = [head + head[-1:] + tail for head, tail in cuts]
    yield 3, [*swapped, *doubled, *undoubled, word + "e"]
    if len(word) > 3:
        yield 4, [head + letter + tail for head, tail in cuts for letter in ascii_lowercase]
        yield 4, [head + vowel + tail[1:] for head, tail in cuts if tail[:1] in _VOWELS for vowel in _VOWELS]
    if len(word) > 4 and not word.endswith(_NEGATIVE_ENDS):
        yield 4, [head + tail[1:] for head, tail in cuts]
        yield 6, [head + letter + tail[1:] for head, tail in cuts for letter in ascii_lowercase]
