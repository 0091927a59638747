"""One step in the making: its claims, and the statements given as its reason."""

from dataclasses import dataclass, field, replace

from engine.grid import Grid
from engine.kernel.facts import Need
from engine.kernel.judge import Kernel
from engine.kernel.steps import Cite
from engine.language.english.argument.premises import Premises, mentions_in
from engine.language.english.statements import DONE, FULL, IT, Cited, Claimed, Mention, Named, Statement


@dataclass
class Draft:
    kernel: Kernel
    grid: Grid
    # What "it" means until the draft has a fact of its own.
    earlier_fact: Mention | None
    # Some words of the line had no reading.
    is_guessed: bool
    # Some clauses have nothing between them, so they may have been cut in the wrong place.
    is_run_on: bool
    claims: list[Claimed] = field(default_factory=list)
    # Claims that are known already, or are given as a reason.
    uses: list[Claimed] = field(default_factory=list)
    reasons: list[Statement] = field(default_factory=list)

    @property
    def mentions(self) -> list[Mention]:
        return mentions_in(self.reasons)

    @property
    def rules(self) -> set[str]:
        return {reason.rule for reason in self.reasons if isinstance(reason, Named)}

    @property
    def claimed(self) -> set[str]:
        return {square for claim in self.claims for square in claim.squares}

    def premises(self) -> Premises:
        return Premises(self.reasons, self.claimed, self.earlier_fact, self.kernel, self.grid)

    def one_for_each_fact(self) -> list["Draft"]:
        """In a case, `both 1s are done` is two steps. Each takes the claimed squares that its fact has."""
        is_counted = any(claim.count for claim in self.claims)
        if not (self.kernel.depth and self.rules in ({DONE}, {FULL})) or self.uses or is_counted:
            return [self]
        premises = self.premises()
        facts = [Mention(*cite) for cite in premises.cites if cite.fact in self.kernel.facts]
        is_plain = all(isinstance(said, Named | Cited) for said in self.reasons) and not premises.doubts
        if len(facts) < 2 or len(facts) < len(premises.cites) or not is_plain:
            return [self]
        drafts, left = [], self.claimed
        for fact in facts:
            taken = left if fact is facts[-1] else left & self.kernel.need(Cite(fact.name)).squares
            claims = [
                replace(claim, squares=squares)
                for claim in self.claims
                if (squares := tuple(filter(taken.__contains__, claim.squares))) or not claim.squares
            ]
            drafts.append(replace(self, claims=claims, reasons=[Named((fact,), rule=min(self.rules))]))
            left = left - taken
        return drafts

    def is_about(self, fact: Mention) -> bool:
        """Whether this may be a fact that the draft has already."""
        facts = self.kernel.facts

        def number(mention: Mention) -> int | None:
            return facts[mention.name].mines if mention.name in facts else mention.value

        return fact.name == IT.name or any(
            fact.name == other.name if fact.name and other.name else number(fact) == number(other)
            for other in self.mentions
        )

    @property
    def is_settled(self) -> bool:
        """Whether the reasons so far are about one fact, which has nothing left to decide."""
        need = self._only_need()
        return need is not None and need.mines in (0, len(need.squares))

    @property
    def is_broken(self) -> bool:
        need = self._only_need()
        return need is not None and need.is_broken

    def _only_need(self) -> Need | None:
        cites = self.premises().cites
        is_one = len(cites) == 1 and cites[0].fact in self.kernel.facts
        return self.kernel.need(Cite(cites[0].fact)) if is_one else None
