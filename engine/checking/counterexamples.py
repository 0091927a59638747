"""Finding an arrangement that fits the cited facts and makes a claim false."""

from collections.abc import Iterable, Iterator, Sequence

from engine import phrases
from engine.errors import OutOfBudget
from engine.grid import in_reading_order
from engine.kernel.facts import Need
from engine.kernel.steps import Claim
from engine.rulebook.advice import Advice

BUDGET = 20_000

# Squares that lie in the same facts can swap places, so only the number of mines in such a group matters.
Groups = dict[tuple[int, ...], list[str]]


def with_counterexample(advice: Advice, needs: Sequence[Need], claims: Iterable[Claim]) -> Advice:
    """Add an arrangement that fits the cited facts and breaks a claim, if there is one."""
    try:
        found = counterexample(needs, claims)
    except OutOfBudget:
        return advice
    if found is None:
        if advice.kind in ("not-forced", "not-subset") and not any(need.is_broken for need in needs):
            kind = "wrong-rule" if advice.kind == "not-forced" else advice.kind
            remark = "Your claim does follow from these facts, but not by this rule."
            return advice._replace(kind=kind, message=f"{advice.message} {remark}")
        return advice
    claim, values = found
    if advice.kind in ("not-forced", "not-subset", "no-contradiction"):
        others = [name for name, mine in values.items() if mine and name != claim.square]
        beside = f", and {phrases.are(others, True)}" if others else ""
        shown = (
            "Here is another arrangement that fits your reasons: "
            f"{phrases.are([claim.square], not claim.mine)}{beside}."
        )
        advice = advice._replace(message=f"{advice.message} {shown}")
    return advice._replace(counterexample=values)


def counterexample(needs: Sequence[Need], claims: Iterable[Claim]) -> tuple[Claim, dict[str, bool]] | None:
    """The first claim that the needs do not force, with values that show it. None if all are forced."""
    facts_of: dict[str, tuple[int, ...]] = {}
    for number, need in enumerate(needs):
        for square in need.squares:
            facts_of[square] = (*facts_of.get(square, ()), number)
    ordered = in_reading_order(facts_of)
    tried = set()
    budget = iter(range(BUDGET + 10 * len(facts_of)))
    for claim in claims:
        facts = facts_of.get(claim.square, ())
        if (facts, claim.mine) in tried:
            continue
        tried.add((facts, claim.mine))
        groups: Groups = {}
        for square in ordered:
            if square != claim.square:
                groups.setdefault(facts_of[square], []).append(square)
        wanted = [need.mines - (number in facts and not claim.mine) for number, need in enumerate(needs)]
        shares = _share_out(wanted, groups, budget)
        if shares is not None:
            values = {claim.square: not claim.mine}
            for squares, share in zip(groups.values(), shares, strict=True):
                values |= {square: place < share for place, square in enumerate(squares)}
            return claim, {square: values[square] for square in in_reading_order(values)}
    return None


def _share_out(wanted: list[int], groups: Groups, budget: Iterator[int]) -> list[int] | None:
    """How many mines each group gets, so that each fact has what it wants. Plain backtracking."""
    parts = [(facts, len(squares)) for facts, squares in groups.items()]
    room = [0] * len(wanted)
    for facts, size in parts:
        for fact in facts:
            room[fact] += size
    if any(not 0 <= mines <= space for mines, space in zip(wanted, room, strict=True)):
        return None

    def choices(facts: tuple[int, ...], size: int) -> Iterator[int]:
        """Yield each possible share, with `wanted` and `room` adjusted while it is in use."""
        least = max(0, *(wanted[fact] - room[fact] + size for fact in facts))
        for share in range(least, min(size, *(wanted[fact] for fact in facts)) + 1):
            for fact in facts:
                wanted[fact] -= share
                room[fact] -= size
            yield share
            for fact in facts:
                wanted[fact] += share
                room[fact] += size

    shares: list[int] = []
    pending: list[Iterator[int]] = []
    while len(shares) < len(parts):
        if next(budget, None) is None:
            raise OutOfBudget("Too many facts were cited to look for a counterexample.")
        if len(pending) == len(shares):
            pending.append(choices(*parts[len(shares)]))
        if (share := next(pending[-1], None)) is not None:
            shares.append(share)
        elif shares:
            pending.pop()
            shares.pop()
        else:
            return None
    return shares
