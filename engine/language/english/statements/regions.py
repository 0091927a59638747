"""Statements about which squares a fact has."""

from collections.abc import Iterator

from engine import phrases
from engine.facts import TOTAL
from engine.language.english.statements.base import DONE, DOUBTFUL, FULL, Fault, Statement
from engine.language.english.statements.situation import Situation


class Region(Statement):
    def describes(self, seen: Situation) -> str:
        return "" if self.says("ASIDE") and not self.says("ONLY") else super().describes(seen)

    def fits(self, squares: set[str]) -> bool:
        """Whether its count and its list are true of these squares."""
        if self.count and not self.count.least <= len(squares) <= self.count.most:
            return False
        is_whole = self.squares and self.says("ONLY", "ALL")
        return set(self.squares) == squares if is_whole else set(self.squares) <= squares


class Room(Region):
    """`B2 has only two hidden squares, A1 and B1`."""

    def rule_for(self, _fact: str, _seen: Situation) -> str:
        return FULL if self.count or self.says("ONLY", "LEFT", "NEEDS", "ENOUGH", "NO", "SAME") else ""

    def fault_in(self, fact: str, seen: Situation) -> Fault | None:
        undecided, reach = set(seen.need(fact).squares), set(seen.reach(fact))
        senses = [undecided, seen.own(fact), undecided - seen.claimed] if self.says("OTHER") else [undecided]
        if any(map(self.fits, senses)) or (not self.says("HIDDEN", "LEFT") and self.fits(reach)):
            return None
        # A mine is never opened, and nor is a safe square that shows no number: "hidden" may count them.
        mines, blanks = (
            set(filter(seen.is_mine, reach)),
            reach & seen.kernel.proved.keys() - seen.kernel.facts.keys(),
        )
        certain = not any(self.fits(undecided | more) for more in (mines, blanks, mines | blanks))
        is_just_some = self.says("ASIDE") and not self.count and set(self.squares) <= undecided
        certain &= not (is_just_some or (self.counts(0) and undecided <= seen.claimed))
        has = f"{phrases.plural(len(undecided), 'undecided square')}: {phrases.squares(undecided)}"
        message = f"Look again: {phrases.fact(fact)} has {has if undecided else 'no undecided square'}."
        return self.out_of_reach(fact, seen) or Fault(message, undecided, certain)


class Own(Region):
    """`B2 has one square that A2 does not touch`."""

    def faults(self, seen: Situation) -> Iterator[Fault]:
        facts = seen.facts if self.says("UNSAID") else self.names[:1]
        if not any(self.fits(seen.own(fact)) for fact in facts):
            fact = max(facts, key=lambda fact: len(seen.own(fact)))
            yield Fault(f"Look again at which squares {phrases.fact(fact)} has to itself.", seen.own(fact))


class Shared(Region):
    """`A2 and B2 share two squares`."""

    def faults(self, seen: Situation) -> Iterator[Fault]:
        facts = self.names if len(self.names) > 1 else tuple(fact for fact in seen.facts if fact != TOTAL)
        if len(facts) < 2:
            yield DOUBTFUL
        elif not self.fits(shared := seen.shared(facts)):
            who = phrases.listed([phrases.fact(name) for name in facts])
            yield Fault(
                f"Look again: {who} share {phrases.squares(shared) or 'no undecided square'}.", shared
            )


class Touches(Statement):
    """`B2 touches C1`, `B2 has C1 already`, `neither touches C1`, or with ALONE, just some squares."""

    def rule_for(self, fact: str, seen: Situation) -> str:
        return DONE if self.are_all_the_mines(fact, seen) else ""

    def fault_in(self, fact: str, seen: Situation) -> Fault | None:
        if self.says("NOT", "NEITHER"):
            touched = seen.reach(fact) & set(self.squares)
            return (
                Fault(f"{phrases.fact(fact)} does have {phrases.squares(touched)}.", touched)
                if touched
                else None
            )
        unproved = {square for square in self.squares if not seen.is_mine(square)} - seen.claimed
        if unproved and self.says("ALONE"):
            return DOUBTFUL
        # Why would a number that is done be said to have a square, if not as its mine?
        if unproved and (seen.rule == DONE or self.says("MINE")) and not self.says("SQUARES_FIRST"):
            message = f"No line proves that {phrases.are(unproved, True)}."
            return self.out_of_reach(fact, seen) or Fault(message, unproved, seen.rule == DONE)
        return self.out_of_reach(fact, seen)


class Lost(Statement):
    """`B2 has lost C1`, which turned out safe."""

    def rule_for(self, _fact: str, _seen: Situation) -> str:
        return FULL

    def fault_in(self, fact: str, seen: Situation) -> Fault | None:
        if left := {
            square for square in self.squares if square in seen.kernel.undecided or seen.is_mine(square)
        }:
            return Fault(f"No line proves that {phrases.are(left, False)}.", left)
        return self.out_of_reach(fact, seen)


class Inside(Statement):
    """`A2 lies inside B2`. The last fact holds the others. If it is alone, it holds the step's others."""

    def faults(self, seen: Situation) -> Iterator[Fault]:
        *inner, outer = self.names
        if self.count and not any(self.counts(len(seen.need(fact).squares)) for fact in seen.facts):
            yield DOUBTFUL
        for fact in inner or seen.facts:
            if outside := seen.need(fact).squares - seen.need(outer).squares:
                told = f"{phrases.fact(fact)} does not lie inside {phrases.fact(outer)}"
                yield Fault(f"{told}: it also has {phrases.squares(outside)}.", outside)


class Compared(Statement):
    """`Take A2 from B2`."""
