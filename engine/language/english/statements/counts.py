"""Statements about how many mines."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from engine import phrases
from engine.facts import TOTAL
from engine.language.english.statements.base import DONE, DOUBTFUL, FULL, MANY, Count, Fault, Statement
from engine.language.english.statements.regions import Touches
from engine.language.english.statements.situation import Situation

_HAVING = "HAS", "TOUCHES", "TAKES", "ALLOWS", "NEEDS", "FINISHES"
_TO_COME = "LEFT", "MORE", "HIDDEN", "REMAINS"
# With none of these, a bare count says nothing that could be checked.
_OF_WHAT = *_HAVING, *_TO_COME, "KNOWN", "NEAR", "SHARED"


def _standing(fact: str, seen: Situation) -> str:
    holds = "shows" if fact in seen.kernel.squares else "is to hold"
    return (
        f"{phrases.fact(fact)} {holds} {seen.number(fact)}, and has {phrases.mines(seen.found(fact))} so far."
    )


def _needed_by_numbers(seen: Situation) -> int:
    return sum(seen.need(fact).mines for fact in seen.facts if fact != TOTAL)


class Needs(Statement):
    """`B2 needs one more`."""

    def rule_for(self, _fact: str, _seen: Situation) -> str:
        return DONE if self.counts(0) else ""

    def faults(self, seen: Situation) -> Iterator[Fault]:
        is_plural = len(self.names) > 1 or self.says("UNSAID", "IT")
        may_be_together = (
            is_plural and not self.says("EACH", "BOTH") and (TOTAL in seen.facts or not seen.shared())
        )
        if self.count and not (may_be_together and self.count.number == _needed_by_numbers(seen)):
            yield from super().faults(seen)

    def fault_in(self, fact: str, seen: Situation) -> Fault | None:
        assert self.count
        is_number = self.count.number == seen.number(fact) and not self.says(
            *_TO_COME, "STILL", "NOW", "OTHER"
        )
        is_the_rule = self.counts(0) and seen.rule == DONE  # The kernel has better advice about that.
        if self.count.number == seen.need(fact).mines or is_number or is_the_rule:
            return None
        is_further = self.says("MORE") and len(seen.facts) > 1  # Perhaps beyond what another fact gives it.
        return Fault(f"{_standing(fact, seen)} Does it need {self.count}?", {fact}, not is_further)


class Has(Statement):
    """`B2 touches two mines`, `B2 has all its mines`, `A2 gives B2 at most one`."""

    @property
    def _looks_ahead(self) -> bool:
        return self.says("LEFT", "REMAINS", "MORE", "OTHER", "NEEDS", "FOR")

    @property
    def _looks_back(self) -> bool:
        return self.says("ALREADY", "KNOWN") and not self._looks_ahead

    @property
    def _has_them_all(self) -> bool:
        holds = self.says("HAS", "TOUCHES", "FINISHES", "NEAR", "KNOWN", "ALREADY")
        return holds and self.says("ITS", "ALL", "ENOUGH", "AMOUNT", "POSSESSIVE") and not self._looks_ahead

    def rule_for(self, fact: str, seen: Situation) -> str:
        found, number = seen.found(fact), seen.number(fact)
        if self.counts(0):
            return DONE if self._looks_ahead or number == 0 else ""
        if self._has_them_all:
            return DONE
        is_found = found > 0 and not self._looks_ahead and (not self.count or self.counts(found))
        return DONE if (is_found or self._looks_back) and not 0 < found < number else ""

    def faults(self, seen: Situation) -> Iterator[Fault]:
        if self.count is None:
            yield from self._faults_for_full(self.names[0], seen) if seen.rule == FULL else ()
            return
        if self.says("UNSAID") and self.says("HEADLESS") and not self.says(*_OF_WHAT):
            yield DOUBTFUL
        wrong = [fact for fact in self.names if self.count.number not in self._counts_of(fact, seen)]
        is_excused = self.names[0] not in wrong or self.count.number in self._counts_of_parts(seen)
        if wrong and (self.says("EACH") or not is_excused):
            is_a_part = (
                len(seen.facts) > 1 and self.says("TAKES", "OF") and self.count.number < seen.number(wrong[0])
            )
            may_be_squares = self.says("UNSAID", "OF", "ALL") or not self.says(*_HAVING)
            is_vague = self.says("AMOUNT") or (self.says("HEADLESS") and may_be_squares)
            message = f"{_standing(wrong[0], seen)} Where do you count {self.count}?"
            yield Fault(message, {wrong[0]}, self.count.is_exact and not (is_a_part or is_vague))

    def _faults_for_full(self, fact: str, seen: Situation) -> Iterator[Fault]:
        if self._looks_back and not seen.found(fact):
            yield Fault(f"{phrases.fact(fact)} has no proved mine yet.", {fact})
        elif self._has_them_all and seen.need(fact).mines:
            yield DOUBTFUL

    def _counts_of(self, fact: str, seen: Situation) -> set[int]:
        """The numbers that these words could rightly give."""
        need, found = seen.need(fact), seen.found(fact)
        if self._looks_back:
            return {found}
        number, room = seen.number(fact), len(need.squares)
        is_its_number = self.says("WHOLE", "ALLOWS", "AMOUNT") or (self.says("CAN") and need.mines < 0)
        if self.says("LEFT") and need.is_broken:  # "It is left with none."
            return {need.mines, room, found}
        if self.says(*_TO_COME) or (self.says("WANTED") and self.says("STILL")):
            return {need.mines}
        if is_its_number:
            return {number} if need.mines < 0 else {number, need.mines}
        if need.is_broken and not self.says("ITS", "FOR", "NEEDS"):  # "It can only get two."
            return {found} if need.mines < 0 else {found, room, found + room}
        if self.counts(0) and (self.says("MUST") or not self.says("HAS", "TOUCHES", "NEAR")):
            return {number, need.mines}
        if self.says("PART"):
            return {found, need.mines}
        return {found, number, need.mines}

    def _counts_of_parts(self, seen: Situation) -> set[int]:
        """In a comparison, a count may be of the shared part, of what is left over, or of several facts."""
        counts: set[int] = set()
        if len(seen.facts) < 2:
            return counts
        if self.says("WHOLE"):
            return counts.union(*(self._counts_of(fact, seen) for fact in seen.facts if self.says("UNSAID")))
        if len(self.names) > 1 or self.says(
            "UNSAID", "AT_MOST", "AT_LEAST", "SHARED", "CAN", "LEFT", "OTHER"
        ):
            about = seen.facts if self.says("UNSAID", "IT") else self.names
            shared = seen.shared() & set[str]().union(*(seen.need(fact).squares for fact in about))
            counts.add(sum(seen.need(fact).mines for fact in self.names if fact != TOTAL))
            for part in filter(None, [shared, *map(seen.own, about)]):
                counts |= seen.mines_in(part) or set()
        if self.says("UNSAID", "ALL") and not self.says("HEADLESS", "THERE"):
            counts = counts.union(
                [_needed_by_numbers(seen)], *(self._counts_of(fact, seen) for fact in seen.facts)
            )
        return counts


class Holds(Statement):
    """`B1 and C1 hold at most one mine`. With no squares, it is of the shared part, or the OWN part."""

    def rule_for(self, fact: str, seen: Situation) -> str:
        if self.squares and all(map(seen.is_mine, self.squares)):
            return DONE if self.are_all_the_mines(fact, seen) else ""
        return FULL if self.says("NEEDS", "ONLY") else ""

    def faults(self, seen: Situation) -> Iterator[Fault]:
        squares = set(self.squares)
        is_claim = bool(squares) and squares <= seen.claimed
        strays = [self.out_of_reach(fact, seen) for fact in self.names]
        if all(strays) and not (self.says("UNSAID") or (is_claim and len(seen.facts) > 1)):
            yield from filter(None, strays)
        if len(seen.facts) == 1 and (self.count is None or self.counts(len(squares))):
            yield from Touches(self.facts, self.squares).saying("MINE").faults(seen)
        if self.count is None or (
            is_claim and self.count.number in (0, len(squares)) and not self.says("ALLOWS")
        ):
            return
        if seen.kernel.depth and 0 < len(squares) < self.count.least:  # "It needs two, with only E2 left."
            yield from Has(self.facts, count=self.count).saying("NEEDS").faults(seen)
            return
        own = [seen.own(fact) for fact in self.names]
        parts = [squares] if squares else own if self.says("OWN") else [seen.shared()]
        if not any(self._is_borne_out(self.count, part, seen) for part in parts):
            yield self._miscount(self.count, parts[0], seen)

    def _is_borne_out(self, count: Count, squares: set[str], seen: Situation) -> bool:
        """By the step's facts together. If those cannot all be met, by its own alone."""
        least, most = count
        if count.is_exact and not self.says("EXACTLY"):
            if self.says("ONLY", "ALLOWS", "CAN"):
                least = 0
            elif self.says("NEEDS", "MUST", "A"):
                most = MANY
        alone = seen.facts if self.says("UNSAID") else self.names
        together = seen.mines_in(squares)
        answers = (
            [together] if together else filter(None, (seen.mines_in(squares, (fact,)) for fact in alone))
        )
        return any(least in (0, min(counts)) and most in (MANY, max(counts)) for counts in answers)

    def _miscount(self, count: Count, squares: set[str], seen: Situation) -> Fault:
        counts = seen.mines_in(squares)
        may_be_squares = self.says("HEADLESS") and self.says("POSSESSIVE", "OTHER", "OWN")
        if may_be_squares or not counts or (count.least <= min(counts) and max(counts) <= count.most):
            return DOUBTFUL
        where = phrases.squares(squares) or "that part"
        return Fault(f"Your facts do not show {count.of('mine')} in {where}. Count again.", squares)


class Exceeds(Statement):
    """`B2 needs one more than A2`, and with a count of 0, `they need the same`."""

    def faults(self, seen: Situation) -> Iterator[Fault]:
        pair = tuple(dict.fromkeys(self.names + seen.facts))
        if len(pair) != 2:
            yield DOUBTFUL
            return
        first, second = pair[::-1] if self.says("SMALLER") else pair
        gaps = seen.need(first).mines - seen.need(second).mines, seen.number(first) - seen.number(second)
        if not any(map(self.counts, gaps)):
            standings = [phrases.capital(_standing(fact, seen)) for fact in pair]
            yield Fault(f"Compare them again. {' '.join(standings)}", set(pair))


class Side(NamedTuple):
    """One side of an equation: squares with their weights, and a constant."""

    weights: tuple[tuple[str, int], ...]
    constant: int

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(dict(self.weights))

    @property
    def is_plain(self) -> bool:
        """Whether it just adds up some squares."""
        return bool(self.weights) and not self.constant and all(weight == 1 for _, weight in self.weights)

    def plus(self, other: "Side", sign: int = 1) -> "Side":
        weights = Counter(dict(self.weights))
        weights.update({name: sign * weight for name, weight in other.weights})
        return Side(tuple(weights.items()), self.constant + sign * other.constant)


@dataclass(frozen=True)
class Sum(Statement):
    """`B1 + B2 = 1`, and with SOURCE, `... from A1`. A fact in a side stands for its number, or its need."""

    sides: tuple[Side, ...] = ()

    def rule_for(self, fact: str, seen: Situation) -> str:
        need = seen.need(fact)
        is_its_sum = any(need.squares and need.squares <= set(side.names) for side in self.sides)
        return (FULL if need.mines else DONE) if is_its_sum else ""

    def faults(self, seen: Situation) -> Iterator[Fault]:
        for left, right in pairwise(self.sides):
            is_bit = right in (Side((), 0), Side((), 1)) and not self.facts
            is_claim = is_bit and left.is_plain and len(left.names) == 1 and left.names[0] in seen.claimed
            if not is_claim and (fault := self._fault_in_difference(left.plus(right, -1), seen)):
                yield fault

    def _fault_in_difference(self, difference: Side, seen: Situation) -> Fault | None:
        weights = dict(difference.weights)
        facts = {name: weights.pop(name) for name in seen.facts if name in weights}
        wanted = [
            {-difference.constant - sum(weight * value(name) for name, weight in facts.items())}
            for value in (seen.number, lambda name: seen.need(name).mines)
        ]
        sources = [self.names] if len(self.names) == 1 and self.says("SOURCE") else [(), *zip(seen.facts)]
        answers = [seen.possible(weights, source) for source in sources]
        if any(answer in wanted for answer in answers):
            return None
        source = phrases.listed([phrases.fact(name) for name in sources[0] or seen.facts])
        message = f"This sum does not follow from {source}." if weights and source else "This sum is wrong."
        is_certain = bool(answers[0]) and seen.possible(weights) not in wanted
        return Fault(message, weights.keys() & seen.kernel.squares, is_certain)
