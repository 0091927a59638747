"""How a line that was not taken is saved: `___ suppose B1 mine`, or just `___`.

It keeps what later lines depend on, and can never prove anything. So a better reader changes no mark.
"""

import re
from collections.abc import Sequence

from engine.kernel.steps import Claim, Conclude, Deduce, Otherwise, Step, Suppose
from engine.language.reading import BLANK, NotTaken

_FRAMES = {"suppose": Suppose, "otherwise": Otherwise, "close": Conclude}
_CLAIMS = re.compile(
    r"((?:\b[a-z]{1,2}[0-9]{1,6}\b[ ,]*(?:and )?){1,50})(?:is |are )?(?:a )?(safe|mine)", re.IGNORECASE
)


def saved_form(steps: Sequence[Step]) -> str:
    parts = []
    for step in steps:
        claims = getattr(step, "claims", None) or filter(None, [getattr(step, "claim", None)])
        frame = [word for word, sort in _FRAMES.items() if isinstance(step, sort)]
        parts.append(" ".join([*frame, *map(str, claims)]))
    return f"{BLANK} {'; '.join(parts)}".strip()


def as_saved(saved: str, typed: str) -> str:
    """One line that is judged as it was saved. If it was not taken, its words go along for the feedback."""
    return f"{saved} # {typed}" if saved.startswith(BLANK) else saved or typed


def from_format_1(typed: str) -> str:
    """Format 1 saved nothing for such a line. Its reader saw frames by these words."""
    words = re.sub(r"^[\W\d]*(?:(?:case \d|so|now|let'?s)\W+)*", "", typed.partition("#")[0].lower())
    if not re.search("[a-z]", words):
        return ""
    opens = re.match(r"(sup+os|as+um|imagine|pretend|say\b|try\b|let\b)|otherwise|else\b|if not", words)
    closes = re.search(r"what.?if|either.?way|by c(ontradiction|ases)|in (both|either) case", words)
    frame = (
        ("" if opens and opens[1] else "close")
        if closes
        else opens and ("suppose" if opens[1] else "otherwise")
    )
    return " ".join(filter(None, [BLANK, frame, *(match[0] for match in _CLAIMS.finditer(words))]))


def read_saved(text: str) -> NotTaken:
    steps: list[Step] = []
    for part in text.partition("#")[0].removeprefix(BLANK).split(";"):
        claims = tuple(
            Claim(square.upper(), state.lower() == "mine")
            for squares, state in _CLAIMS.findall(part)
            for square in re.findall(r"[a-zA-Z]+[0-9]+", squares)
        )
        match part.split()[:1]:
            case ["suppose"]:
                steps.append(Suppose(claims[0] if claims else Claim(BLANK, True)))
            case ["otherwise"]:
                steps.append(Otherwise(*claims[:1]))
            case ["close"]:
                steps.append(Conclude(claims, BLANK))
            case _:
                steps.append(Deduce(claims, BLANK, ()))
    return NotTaken("unreadable", "This line is not a whole step, so it proves nothing.", steps=steps)
