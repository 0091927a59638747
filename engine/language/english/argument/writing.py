"""Writing a finished draft as a step, with blanks where its words leave them, and checking what it states."""

from collections.abc import Iterator, Sequence

from engine import phrases
from engine.facts import TOTAL
from engine.grid import in_reading_order
from engine.kernel.rules import PREMISES
from engine.kernel.steps import REST, Cite, Claim, Contradiction, Deduce, Derive, Step
from engine.language.english.argument.drafts import Draft
from engine.language.english.argument.rules import chosen_rule, described_rules
from engine.language.english.statements import (
    COMPARISON,
    DONE,
    FULL,
    Broken,
    Cited,
    Claimed,
    Has,
    Holds,
    Named,
    Needs,
    Room,
    Situation,
    Statement,
    Unclear,
)
from engine.language.reading import BLANK, NotTaken


class Written:
    """`step` is None if the draft only remarks on what is known.

    A draft that `is_last_word` comes just before a case ends.
    """

    def __init__(self, draft: Draft, is_last_word: bool) -> None:
        self._draft, self._kernel, premises = draft, draft.kernel, draft.premises()
        self._reasons, self._cites, self._claims = premises.reasons, premises.cites, draft.claims
        facts = tuple(cite.fact for cite in self._cites if cite.fact in self._kernel.facts)
        self._seen = Situation(self._kernel, facts, draft.claimed)
        if len(facts) == 1 and any(not claim.squares for claim in draft.claims):
            self._seen.claimed |= self._seen.need(facts[0]).squares
        self._described = described_rules(self._reasons, draft.claims, draft.uses, self._seen)
        self.doubts = premises.doubts
        self.step = self._step(is_last_word)
        self._seen.rule = getattr(self.step, "rule", "")
        self.false_detail = self._check() if len(facts) == len(self._cites) else None

    def _doubt(self, kind: str, message: str = "", at: Statement | None = None) -> None:
        self.doubts.append(NotTaken(kind, message, at.start + 1 if at else 0))

    def _step(self, is_last_word: bool) -> Step | None:
        if broken := [reason for reason in self._reasons if isinstance(reason, Broken)]:
            return self._contradiction(broken[-1].names)
        if not self._claims and (derivation := self._derivation()):
            return derivation
        if not self._claims and not self._kernel.depth:
            self._claims = self._unspoken_claim()
            self._seen.claimed = {square for claim in self._claims for square in claim.squares}
        if self._claims:
            return self._deduction()
        if self._kernel.depth and (consequence := self._consequence(is_last_word)):
            return consequence
        if not (self._draft.rules or self._described):
            return None
        step = self._deduction()
        self._doubt("no-claim", "What does this show? Say which squares are safe, or are mines.")
        return step

    # The reason

    def _rule(self) -> str:
        meant = DONE if self._claims and not self._claims[-1].mine else FULL
        rule, doubt = chosen_rule(self._reasons, self._described, meant, self._seen, self._draft.is_guessed)
        self.doubts += filter(None, [doubt])
        return rule

    def _premises(self, rule: str) -> tuple[Cite, ...]:
        cites = self._cites
        if rule == "count" and len(cites) > 1:
            container = self._container()
            stated = [cite for cite in cites if cite.fact == container]
            cites = [*(cite for cite in cites if cite not in stated), *(stated or [Cite(container)])]
        lacking = PREMISES.get(rule, 1 if rule == BLANK else 2) - len(cites)
        if lacking > 0 and cites:
            self._doubt("premises", f"{rule} compares facts, and you name only one. Which is the other?")
        elif lacking > 0:
            self._doubt("why", f"Why? {rule} is the rule, but which number does it use?")
        return (*cites, *[Cite(BLANK)] * lacking)

    def _container(self) -> str:
        """The fact that holds the others: the one after "in", the largest, or an unnamed total."""
        seen, reasons = self._seen, self._reasons
        if said := [
            reason.names[-1] for reason in reasons if isinstance(reason, Named) and reason.says("IN")
        ]:
            return said[0]
        if len(seen.facts) < 2 or seen.shared():
            sizes = {fact: len(seen.reach(fact)) + len(seen.need(fact).squares) for fact in seen.facts}
            return max(sizes, key=sizes.__getitem__, default=self._cites[-1].fact)
        total = self._kernel.facts.get(TOTAL)
        counted = [reason for reason in reasons if total and reason.counts(total.mines)]
        if any(reason.says("ALL", "OVERALL") for reason in counted):
            return TOTAL
        is_hinted = any(
            reason.says("ALL", "THERE") or (isinstance(reason, Unclear) and reason.says("NUM"))
            for reason in reasons
        )
        is_total = bool(total and (counted or is_hinted))
        self._doubt("premises", "" if is_total else "Which fact holds the others?")
        return TOTAL if is_total else BLANK

    # Each sort of step

    def _deduction(self) -> Deduce:
        rule = self._rule()
        claims = [Claim(square, claim.mine) for claim in self._claims for square in self._squares_of(claim)]
        uses = [Claim(square, use.mine) for use in self._draft.uses for square in use.squares]
        premises = self._premises(rule)
        if (
            self._draft.is_guessed or self.doubts
        ):  # Of two guesses, the later or the more exact is the likelier.
            claims = [Claim(*pair) for pair in dict(claims).items() if pair[0] not in (REST, BLANK)] or claims
        return Deduce(tuple(dict.fromkeys(claims)), rule, premises, tuple(dict.fromkeys(uses)))

    def _squares_of(self, claim: Claimed) -> Sequence[str]:
        seen, squares = self._seen, claim.squares or self._described_squares(claim)
        if stray := set(claim.excepted).difference(*map(seen.reach, seen.facts if not claim.squares else ())):
            self._doubt(
                "ambiguous",
                f"Why leave out {phrases.squares(stray)}? Name just the squares that you claim.",
                claim,
            )
        sizes = {len(seen.own(fact)) for fact in seen.facts} if REST in squares else {len(squares)}
        if claim.count and claim.count.number not in sizes:
            self._doubt("ambiguous", f"Which {claim.count.of('square')} do you mean?", claim)
        return squares

    def _described_squares(self, claim: Claimed) -> Sequence[str]:
        """`its other squares` is the rest. `All but C1` and `all of B2's squares` may be more, or fewer."""
        seen = self._seen
        owners = [fact.name for fact in claim.facts if fact.name in seen.facts and len(seen.facts) > 1]
        if any(fact.name not in seen.facts and " " in fact.name for fact in claim.facts):  # "All of row 3."
            line = self._draft.grid.lines.get(claim.facts[0].name, ())
            return in_reading_order((self._kernel.undecided & line) - set(claim.excepted)) or [BLANK]
        if not seen.facts or not (claim.excepted or owners):
            return [REST]
        is_whole = owners and not claim.says("OWN", "OTHER", "EVERYWHERE")
        parts = [seen.need(fact).squares if is_whole else seen.own(fact) for fact in owners or seen.facts]
        return in_reading_order(set[str]().union(*parts) - set(claim.excepted)) or [BLANK]

    def _unspoken_claim(self) -> list[Claimed]:
        """`E1 needs a mine, and the only place for it is F1` goes without its "so". Any other is a guess."""
        reasons = self._reasons
        at = max(
            (at for at, said in enumerate(reasons) if self._kernel.undecided & said.squares), default=None
        )
        if at is None or isinstance(last := reasons[at], Holds) or last.says("OR"):
            return []
        is_full, counts = FULL in self._described, [said for said in reasons if isinstance(said, Needs | Has)]
        wants_mines = counts and not any(said.counts(0) for said in counts)
        if is_full and isinstance(last, Room) and wants_mines:
            return [Claimed(squares=last.squares, mine=True)]
        if not (is_full or self._draft.is_guessed or last is reasons[-1]):
            return []
        self._doubt("ambiguous", "", last)
        is_negated = any(said.says("NOT", "NO", "NONE") for said in reasons[max(at - 1, 0) : at + 1])
        is_safe = last.says("SAFE", "CLEARS") or DONE in self._described | self._draft.rules
        return [
            Claimed(
                squares=last.squares, mine=not (is_safe or (is_negated and COMPARISON in self._described))
            )
        ]

    def _derivation(self) -> Derive | None:
        """`fact p: 1 mine in C1, C3 by subset A2, B2`, or `... Call this fact p`."""
        new = [
            cite
            for cite in self._cites
            if cite.fact.startswith("fact ") and cite.fact not in self._kernel.facts
        ]
        if not new or len(self._cites) < 3:
            return None
        name = new[0].fact
        self._cites.remove(new[0])
        self._described.add(COMPARISON)
        about_it = [said for said in self._reasons if said.names == (name,) or said.says("UNSAID")]
        held = next((said for said in reversed(about_it) if isinstance(said, Holds | Has)), Statement())
        if held.count and not held.count.is_exact:
            self._doubt("ambiguous", "A fact has an exact count.", held)
        self._reasons = [said for said in self._reasons if said is not held and name not in said.names]
        rule = self._rule()
        return Derive(
            name, rule, self._premises(rule), held.count.number if held.count else None, held.squares
        )

    def _contradiction(self, facts: Sequence[str]) -> Contradiction:
        named = [cite for cite in self._cites if cite.fact in facts] or self._cites
        if len(self._cites) != 1:
            self._doubt("premises" if named else "why", "Which one fact can no longer be met?")
        return Contradiction(named[-1] if named else Cite(BLANK))

    def _consequence(self, is_last_word: bool) -> Step | None:
        """In a case, a reason with no claim stands for all that follows from it, or for its contradiction."""
        seen, rules = self._seen, self._draft.rules
        if not seen.facts or all(
            isinstance(said, Cited) and not said.says("SHOWS") for said in self._reasons
        ):
            return None
        broken = [fact for fact in seen.facts if seen.need(fact).is_broken]
        if (broken or is_last_word) and not rules:
            return self._contradiction(broken)
        rules = rules or self._described
        if len(self._cites) == 1 and rules in ({DONE}, {FULL}):
            return Deduce((Claim(REST, FULL in rules),), min(rules), tuple(self._cites))
        return None

    # What it states

    def _check(self) -> NotTaken | None:
        """The first statement that is certainly false. One that only may be is a doubt."""
        return next(iter(list(self._false_details())), None)

    def _false_details(self) -> Iterator[NotTaken]:
        is_misread = self._draft.is_guessed or self._draft.is_run_on
        for reason in self._reasons:
            may_be_of_another = reason.says("UNSAID", "IT") and len(self._seen.facts) > 1
            is_loose = reason.says("LOOSE") or (reason.says("WOULD") and not self._kernel.depth)
            for fault in reason.faults(self._seen):
                if is_misread or may_be_of_another or is_loose or not fault.certain:
                    self._doubt("ambiguous", "", reason)
                else:
                    squares = tuple(in_reading_order(fault.squares & self._kernel.squares))
                    yield NotTaken("false-detail", phrases.capital(fault.message), reason.start + 1, squares)
