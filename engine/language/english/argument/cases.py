"""Where suppositions open, turn and close. Most say so, and some leave it to the shape of the argument."""

from engine.kernel.rules import BLOCK_RULES
from engine.kernel.steps import REST, Claim, Conclude, Otherwise, Suppose
from engine.language.english.argument.cursor import OPENERS, Cursor, is_hypothetical
from engine.language.english.argument.trail import Trail
from engine.language.english.statements import (
    DONE,
    FULL,
    IT,
    Broken,
    Claimed,
    Echo,
    Has,
    Link,
    Named,
    Statement,
)
from engine.language.reading import BLANK


def _opposite(claim: Claim) -> Claim:
    return Claim(claim.square, not claim.mine)


class Cases:
    def __init__(self, trail: Trail, cursor: Cursor) -> None:
        self.trail, self.cursor, self.context = trail, cursor, trail.context
        # A word such as "suppose" that has yet to get its claim. "Put" and "take" may turn out not to be one.
        self.opener: Statement | None = None

    # Words that say so

    def link(self, link: Statement) -> None:
        trail = self.trail
        if link.says("OTHERWISE"):
            has_case = trail.kernel.depth or self.context.split or not (trail.steps or trail.draft.reasons)
            if has_case:
                self._turn()
            else:
                trail.doubt(link)
        elif link.says("IF_SO") and self.context.split:
            self.open(self.context.split)
        elif link.says("RETRACT"):
            trail.end_step(is_last_word=True)
        elif link.says(*OPENERS, "IF_SO"):
            is_verb = (link.says("SO") and trail.draft.reasons) or (
                link.says("TAKES") and link.says("WOULD")
            )  # "B2 would say ..."
            is_noun = trail.is_contradicted and not link.says("IF", "CASE")  # "The test has failed."
            self.opener = self.opener or (None if is_verb or is_noun else link)

    def echo(self, echo: Statement) -> bool:
        """`if it is`, `if it isn't`, `if it has no mine`."""
        first = self.context.split or self.trail.supposed
        if not (self.opener and first and echo.squares in ((), (first.square,))):
            return False
        is_mine = first.mine if isinstance(echo, Echo) else True
        self.open(Claim(first.square, is_mine != echo.says("NOT", "NO")))
        return True

    def block_rule(self, named: Named) -> None:
        """`either way, B1 is safe`. `What if B1 is safe` closes only a block that supposes B1."""
        said, supposed = self.cursor.next, self.trail.supposed
        if named.facts:
            self.trail.doubt(
                named, f"{named.rule} takes no premises: the block above is its reason.", "premises"
            )
        if not isinstance(said, Claimed):
            if not (self.cursor.to_come or self.trail.steps):
                self.trail.doubt(named, f"What does {named.rule} show here?", "no-claim")
                if self.trail.kernel.depth and not self.trail.draft.claims:  # It ends its block all the same.
                    self.trail.draft.reasons.clear()
                    self.trail.take(Conclude((Claim(BLANK, not (supposed and supposed.mine)),), named.rule))
        elif named.rule == "what-if" and not (supposed and supposed.square in said.squares):
            self.opener = named
        else:
            self.cursor.skip_next()
            self._close(said, named.rule)

    def broken(self, broken: Statement) -> None:
        trail = self.trail
        if trail.draft.claims or (
            broken.facts and trail.draft.mentions and not trail.draft.is_about(broken.facts[0])
        ):
            trail.end_step()
        is_said_again = trail.is_contradicted and not (broken.facts or trail.draft.mentions)
        if is_said_again:
            trail.draft.reasons.clear()
        elif not (self.opener and self.opener.says(*OPENERS)):  # "Suppose, for a contradiction, ..."
            trail.draft.reasons.append(broken)
            trail.draft.earlier_fact = None

    def reason_follows(self) -> None:
        """A supposition is about a square. "Take A1" supposes nothing, and "if A1 is full" only seems to."""
        opener = self.opener
        if opener and not (opener.says("TAKES", "CASE") or isinstance(opener, Named)):
            self.trail.doubt(opener)
        if opener and opener.says("TAKES", "IF"):
            self.opener = None

    def finish(self) -> None:
        self.trail.end_step(is_last_word=True)
        if self.opener and not self.opener.says("TAKES"):
            self.trail.doubt(self.opener, "A case is about one square, which is safe or is a mine.")
            if self.opener.says("SUPPOSE") and not self.opener.start:
                self.trail.steps = [Suppose(Claim(BLANK, True))]

    # Claims that frame a case

    def topic(self) -> tuple[str, ...]:
        """What "it" stands for in a claim: at either end of a case its square, or else the last named."""
        trail, cursor, draft = self.trail, self.cursor, self.trail.draft
        case = self.context.split or trail.supposed
        starts_case = self.opener or not (draft.reasons or draft.claims or cursor.follows_so)
        ends_case = trail.is_contradicted or (
            cursor.follows_so and not draft.claims and trail.kernel.depth and draft.is_broken
        )
        return (case.square,) if case and (starts_case or ends_case) else self.context.squares

    def frames(self, claim: Claimed) -> bool:
        """Take the claim as the start or the end of a case, if it is one."""
        if rule := self._rule_after():
            self._close(claim, rule)
        elif len(claim.squares) == 1 and (
            self._is_supposed(claim) if self.opener else self._seems_supposed(claim)
        ):
            self.open(Claim(claim.squares[0], claim.mine))
            self._carry_details(claim)
        elif rule := self._unspoken_rule(claim):
            self._close(claim, rule)
        else:
            return False
        return True

    def _is_supposed(self, claim: Claimed) -> bool:
        """`If B1 is a mine` supposes nothing if that is known. Nor does `put a flag on B1, since ...`."""
        assert self.opener
        is_known = self.opener.says("IF", "TAKES") and self.trail.knows(claim)
        if is_known or (self.opener.says("TAKES") and self._has_reason):
            self.opener = None
        return bool(self.opener)

    @property
    def _has_reason(self) -> bool:
        return self.cursor.is_before_reason or bool(self.trail.draft.mentions)

    def _seems_supposed(self, claim: Claimed) -> bool:
        trail, cursor, split = self.trail, self.cursor, self.context.split
        if trail.knows(claim) or (trail.draft.claims and not trail.kernel.depth):
            return False
        if cursor.next is None and any(link.says("SUPPOSE") and not link.says("SO") for link in cursor.links):
            del cursor.to_come[: len(cursor.links)]  # "Flag B1, as a test."
            return True
        if cursor.follows_so or cursor.is_giving_reason or not (cursor.next or cursor.later_claims):
            return False
        if trail.kernel.depth:  # It starts the other case, unless this one has broken.
            is_other = trail.supposed == Claim(claim.squares[0], not claim.mine) and not (
                trail.is_contradicted or trail.is_second_case
            )
            starts_anew = split or not trail.steps or cursor.last.says("STOP", "OR", "BECAUSE")
            return bool(is_other and starts_anew and cursor.next)
        is_reversed = any(
            said.squares[:1] == claim.squares and said.mine != claim.mine for said in cursor.later_claims
        )
        if is_reversed or (split and split.square == claim.squares[0]):
            return True
        is_split = any(isinstance(said, Named) and said.rule == "either-way" for said in cursor.to_come)
        goes_on = cursor.next and (is_split or is_hypothetical([*claim.details, *cursor.to_come]))
        return not self._has_reason and (bool(goes_on) or self._is_heading(claim))

    def _is_heading(self, claim: Claimed) -> bool:
        """`B1 mine: A1 is done, so C1 is safe` has a heading, where `B1 mine: A1 is full` has a reason."""
        cursor, said = self.cursor, self.cursor.next
        words = {word for link in cursor.links for word in link.words}
        others = [other for other in cursor.later_claims if other.squares not in ((), claim.squares)]
        if not (others and words & {"COLON", "THEN"}) or any(map(self.trail.knows, others)):
            return False
        if isinstance(said, Named):
            is_heading = said.rule == (DONE if claim.mine else FULL)
        else:
            facts = {fact for later in cursor.to_come for fact in later.facts} - {IT}
            is_consequence = "THEN" in words or (len(facts) == 1 and others[0].mine != claim.mine)
            is_heading = is_consequence and not (isinstance(said, Claimed) and not said.details)
        if is_heading and "COLON" not in words:
            self.trail.doubt(claim)
        return is_heading

    def _carry_details(self, claim: Claimed) -> None:
        """`A mine at A3 uses up B4` supposes, and then gives a reason."""
        draft, details = self.trail.draft, claim.details
        fact = next((fact for said in details for fact in said.facts if fact != IT), None)
        draft.earlier_fact = self.context.fact = fact
        if fact and any(said.says("FINISHES") for said in details):
            draft.reasons.append(Named((fact,), rule=DONE))
        elif fact and is_hypothetical(details):
            draft.reasons.append(Has((fact,)))
        if any(said.count and said.count.number > 1 for said in details):
            self.trail.doubt(claim)

    def _rule_after(self) -> str | None:
        """The rule that ends a claim's sentence: `B1 is safe either way`, `so B1 is safe (contradiction)`."""
        trail, to_come = self.trail, self.cursor.to_come
        is_whole_line = (
            self.cursor.follows_so and trail.kernel.depth and not (trail.steps or trail.draft.reasons)
        )
        for at, said in enumerate([] if self.opener else to_come):
            rule = (
                said.rule
                if isinstance(said, Named)
                else "what-if"
                if isinstance(said, Broken) and is_whole_line
                else ""
            )
            after = to_come[at + 1 :]
            is_last = all(isinstance(later, Link) for later in after) or after[0].says("STOP")
            if rule in BLOCK_RULES and is_last and not said.facts:
                del to_come[at]
                return rule
            if not isinstance(said, Link | Claimed) or said.says("STOP", "SO"):
                break
        return None

    def _unspoken_rule(self, claim: Claimed) -> str | None:
        """To deny what a block supposes is to close it. So is a bare last word on what both cases show."""
        trail, supposed = self.trail, self.trail.supposed
        if supposed and trail.is_second_case:
            is_shown = trail.knows(claim) or trail.is_contradicted
            stands_alone = is_shown and not (trail.draft.reasons or trail.draft.claims)
            is_said_again = self.cursor.follows_so and any(
                (made.squares, made.mine, made.implied) == (claim.squares, claim.mine, False)
                for made in trail.draft.claims
            )
            return "either-way" if self.cursor.is_at_end and (stands_alone or is_said_again) else None
        is_denied = (
            supposed
            and supposed.square in claim.squares
            and (claim.mine != supposed.mine or trail.is_contradicted)
        )
        return "what-if" if is_denied else None

    # The steps themselves

    def open(self, claim: Claim) -> None:
        trail = self.trail
        if not (trail.draft.claims or trail.draft.mentions):
            trail.draft.reasons.clear()
        trail.end_step()
        is_other_case = trail.supposed == _opposite(claim) and not trail.is_second_case
        trail.take(Otherwise(claim) if is_other_case else Suppose(claim))
        self.opener, self.context.supposed, self.context.squares = None, claim, (claim.square,)

    def _turn(self) -> None:
        trail = self.trail
        trail.end_step(is_last_word=True)
        supposed, said = trail.supposed, self.cursor.next
        if not supposed and self.context.split:
            self.open(_opposite(self.context.split))
            return
        other = supposed and _opposite(supposed)
        stated = other if trail.draft.is_guessed else None
        if (
            other
            and isinstance(said, Claimed)
            and (said.squares or said.mine == other.mine) in ((other.square,), True)
        ):
            stated = Claim(other.square, said.mine)
            self.cursor.skip_next()
        elif isinstance(said, Echo):
            self.cursor.skip_next()
        self.opener, self.context.supposed = None, other
        trail.take(Otherwise(stated))

    def _close(self, claim: Claimed, rule: str) -> None:
        trail, cursor = self.trail, self.cursor
        claims = [claim]
        trail.end_step(is_last_word=rule == "what-if" and not trail.is_contradicted)
        while isinstance(more := cursor.next, Claimed) and not (more.details or cursor.to_come[0].says("SO")):
            claims.append(more)
            cursor.skip_next()
        if any(said.details or said.excepted for said in claims):
            trail.doubt(claim)
        squares = {
            Claim(square, said.mine): None
            for said in claims
            for square in said.squares or (() if said.says("PLACE") else self.topic()) or (REST,)
        }
        trail.take(Conclude(tuple(squares), rule))
        self.context.split = self.context.supposed = None
