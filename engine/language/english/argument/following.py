"""Following a line's statements from first to last, and giving each to the step that it belongs to."""

from collections.abc import Set
from dataclasses import replace

from engine.grid import Grid
from engine.kernel.judge import Kernel
from engine.kernel.rules import BLOCK_RULES
from engine.kernel.steps import Claim
from engine.language.english.argument.cases import Cases
from engine.language.english.argument.cursor import Cursor
from engine.language.english.argument.trail import Context, Trail
from engine.language.english.statements import (
    IT,
    Broken,
    Claimed,
    Echo,
    Holds,
    Link,
    Named,
    Room,
    Split,
    Statement,
    Statements,
    Sum,
    Unclear,
)
from engine.language.reading import BLANK, NotTaken


def follow(
    statements: Statements,
    kernel: Kernel,
    grid: Grid,
    context: Context,
    has_unknown_words: bool,
    by_negation: Set[int],
) -> Trail:
    """The kernel and the context are left as they were.

    Where one clause runs into the next at a place `by_negation`, the negation may belong to either.
    """
    is_guessed = has_unknown_words or any(isinstance(said, Unclear) for said in statements)
    trail = Trail(kernel, grid, replace(context), is_guessed, any(said.says("RUN_ON") for said in statements))
    if any(said.says("RUN_ON") and said.start in by_negation for said in statements):
        trail.doubts.append(NotTaken("ambiguous", ""))
    with trail.trials:
        _Follower(trail, Cursor(statements)).run()
    return trail


class _Follower:
    def __init__(self, trail: Trail, cursor: Cursor) -> None:
        self.trail, self.cursor, self.cases = trail, cursor, Cases(trail, cursor)
        self.kernel, self.context = trail.kernel, trail.context

    def run(self) -> None:
        while self.cursor.to_come:
            said = self.cursor.to_come.pop(0)
            self._follow(said)
            self.cursor.last = said
        self.cases.finish()

    def _follow(self, said: Statement) -> None:
        claims = self.trail.draft.claims
        match said:
            case Link():
                if said.says("OR") and not said.says("AND"):
                    self.trail.doubt(said, "“or” leaves it open which you mean.")
                self.cases.link(said)
                self.cursor.pass_link(said, bool(self.trail.draft.claims))
            case Claimed():
                self._claim(said)
            case Split():
                self.context.split, self.context.squares = (
                    Claim(said.squares[0], said.says("MINE")),
                    said.squares,
                )
            case Named() if said.rule in BLOCK_RULES:
                self.cases.block_rule(said)
            case Broken() if (
                self.kernel.depth or self.cases.opener or not (claims or self.cursor.later_claims)
            ):
                self.cases.broken(said)
            case Echo() if self.cases.echo(said):
                pass
            case Echo() if claims and said.squares and said.says("NOT"):  # "A1 is a mine, and C1 isn't."
                self._add_claim(Claimed(squares=said.squares, start=said.start, mine=not claims[-1].mine))
            case Echo() | Broken():
                self._reason(Unclear(said.facts, said.squares, start=said.start))
            case _ if claims and self._is_one_more(said):  # "..., and so is C1."
                self._add_claim(replace(claims[-1], squares=said.squares, count=None, details=()))
            case _ if (
                said.facts == (IT,) and said.says("MINE") and said.says("A", "NO") and self.cases.echo(said)
            ):
                pass
            case _:
                self._reason(said)

    def _is_one_more(self, said: Statement) -> bool:
        is_joined = said.says("LIKEWISE") or self.cursor.last.says("AND")
        return said.says("ALONE") and is_joined and not self.cursor.is_giving_reason

    # Claims

    def _claim(self, said: Claimed) -> None:
        trail, draft = self.trail, self.trail.draft
        if said.says("EQUALS") and not (
            self.kernel.facts.keys().isdisjoint(said.squares) or trail.knows(said)
        ):
            self._reason(said.details[0])  # "B2 = 1 + 0" is about a number.
            return
        claim = said if said.squares or said.says("PLACE") else self._with_its_squares(said)
        if claim is None:
            return
        if claim.says("CAN") and not trail.knows(claim):
            raise NotTaken(
                "ambiguous",
                "A proof says what must be true, not what can be. Is it certain?",
                claim.start + 1,
            )
        # "Only B1 is a mine" says something of the others too.
        is_both_ways = any(
            other.mine != claim.mine and set(other.squares) & set(claim.squares) for other in draft.claims
        )
        if claim.says("ONLY") or is_both_ways:
            draft.is_guessed = True
            trail.doubt(claim)
        self.context.squares = claim.squares or self.context.squares
        if not self.cases.frames(claim):
            self._add_claim(claim)

    def _with_its_squares(self, claim: Claimed) -> Claimed | None:
        """The squares of `so it's a mine` or `they are safe`. None if it turns out to claim nothing."""
        trail, draft, last = self.trail, self.trail.draft, self.cursor.last
        if isinstance(last, Holds) and last.count and last.count.number < len(last.squares):
            if not claim.mine:  # "One of B1 and B2 is safe" does not say which.
                trail.doubt(claim, "Which squares do you mean?")
            return None
        if draft.reasons and trail.knows(aside := replace(claim, squares=draft.reasons[-1].squares)):
            return aside  # "It touches A1 and B1, both mines."
        claim = replace(claim, squares=self.cases.topic())
        is_plural = claim.says("PLURAL", "ALL", "MINED") or claim.count or not claim.mine
        if (len(claim.squares) > 1 and not is_plural) or (claim.implied and not claim.squares):
            if not claim.implied:  # One mine, but where?
                self._reason(Unclear(start=claim.start))
            return None
        if claim.squares or any(isinstance(reason, Room) for reason in draft.reasons):
            return claim
        trail.doubt(claim, "Which squares do you mean?")
        draft.is_guessed = True
        return claim if claim.says("PLURAL", "ALL") else replace(claim, squares=(BLANK,))

    def _add_claim(self, claim: Claimed) -> None:
        for detail in claim.details:
            self._reason(detail, claim)
        cursor, draft = self.cursor, self.trail.draft
        is_new = not draft.claimed.issuperset(claim.squares)
        if self.trail.knows(claim):
            draft.uses.append(claim)
        elif claim.implied and not self._is_meant(claim):
            if self.trail.knows(replace(claim, mine=not claim.mine)) and not self.kernel.depth:
                self.trail.doubt(claim)
        elif cursor.is_giving_reason and self._says_no_other_room(claim):
            self._reason(Room(claim.facts or (IT,), tuple(draft.claimed), start=claim.start).saying("ONLY"))
        elif cursor.is_giving_reason and draft.claims and is_new:
            draft.uses.append(claim)
        elif (
            cursor.follows_so and draft.claims and is_new and not draft.reasons
        ):  # "A1 is a mine, so B1 is safe."
            draft.uses, draft.claims = draft.uses + draft.claims, [claim]
        elif not draft.claims or claim.says("PLACE") or claim.squares not in ((), (BLANK,)):
            draft.claims.append(claim)

    def _says_no_other_room(self, claim: Claimed) -> bool:
        """`B1 is its mine, because all its other squares are open`."""
        made = self.trail.draft.claims
        return not (claim.mine or claim.squares) and bool(made) and all(said.mine for said in made)

    def _is_meant(self, claim: Claimed) -> bool:
        """Whether a claim that came by the way is one that the line sets out to prove."""
        cursor, draft = self.cursor, self.trail.draft
        if self.kernel.depth:  # "A4 could only have one mine, at A5" tells how it fails.
            return not (cursor.is_giving_reason and draft.claims) and not (claim.details and draft.is_broken)
        if cursor.is_before_reason and not draft.claims:
            return not any(said.says("SO") for said in cursor.to_come)
        is_followed = any(not (said.implied or self.trail.knows(said)) for said in cursor.later_claims)
        if cursor.follows_so:
            return not (is_followed and any(said.says("SO") for said in cursor.to_come))
        return not is_followed and all(said.implied for said in draft.claims)

    # Reasons

    def _reason(self, reason: Statement, within: Claimed | None = None) -> None:
        if isinstance(reason, Unclear):
            is_choice = reason.says("OR") and reason.squares and not reason.facts
            self.trail.doubt(reason, "“or” leaves it open which square you mean." if is_choice else "")
        else:
            self.cases.reason_follows()
        if self._starts_new_step(reason, within):
            self.trail.end_step()
        self.trail.draft.reasons.append(reason)
        named = reason.sides[-1].names if isinstance(reason, Sum) else reason.squares
        if undecided := tuple(square for square in named if square in self.kernel.undecided):
            self.context.squares = undecided
        elif isinstance(reason, Room) and not (self.trail.draft.claims or within):
            self.context.squares = ()

    def _starts_new_step(self, reason: Statement, within: Claimed | None) -> bool:
        """A new fact does, once the step so far is whole. Outside a case, it also takes a further claim."""
        trail, draft, is_giving_reason = self.trail, self.trail.draft, self.cursor.is_giving_reason
        if not (reason.facts and draft.mentions) or draft.is_about(reason.facts[0]):
            return False
        if self.kernel.depth and draft.claims:
            return bool(draft.rules) or not is_giving_reason
        if self.kernel.depth:
            return not is_giving_reason and (bool(draft.rules) or draft.is_settled)
        to_come = [said for said in (within, *self.cursor.later_claims) if said and not said.implied]
        is_more = any(not (draft.claimed.issuperset(said.squares) or trail.knows(said)) for said in to_come)
        return is_more and bool(draft.claims and draft.rules) and not is_giving_reason
