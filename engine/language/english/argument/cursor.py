"""A place in a line's statements: what is still to come, and what the links just passed have said."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import takewhile

from engine.language.english.statements import Broken, Cited, Claimed, Echo, Link, Named, Statement

OPENERS = "SUPPOSE", "IF", "CASE"


class Cursor:
    def __init__(self, statements: Iterable[Statement]) -> None:
        self.to_come = _in_order_of_proof([said for said in statements if not said.says("RUN_ON")])
        self.last: Statement = Link().saying("STOP")
        self.follows_so = False
        # A claim has been made, and "because" has followed it.
        self.is_giving_reason = False

    def pass_link(self, link: Statement, has_claim: bool) -> None:
        if link.says("SO", "STOP", "BUT", *OPENERS):
            self.is_giving_reason = False
        self.is_giving_reason |= has_claim and link.says("BECAUSE") and not link.says("SO")
        is_verb = link.says("TAKES", "SHOWS") and isinstance(self.last, Cited)  # "B4 gives ..."
        self.follows_so = (link.says("SO") and not is_verb) or (
            self.follows_so and not link.says("STOP", "BECAUSE")
        )

    @property
    def links(self) -> list[Statement]:
        """The links that come next."""
        return _links(self.to_come)

    @property
    def next(self) -> Statement | None:
        """The next statement that is not a link, unless the sentence ends first."""
        links = self.links
        is_there = len(links) < len(self.to_come) and not any(link.says("STOP") for link in links)
        return self.to_come[len(links)] if is_there else None

    @property
    def is_before_reason(self) -> bool:
        """Whether "because" comes next."""
        return any(link.says("BECAUSE") and not link.says("COMMA") for link in self.links)

    @property
    def is_at_end(self) -> bool:
        return len(self.links) == len(self.to_come)

    @property
    def later_claims(self) -> list[Claimed]:
        return [said for said in self.to_come if isinstance(said, Claimed)]

    def skip_next(self) -> None:
        del self.to_come[: len(self.links) + 1]


def is_hypothetical(statements: Iterable[Statement]) -> bool:
    return any(isinstance(said, Broken) or said.says("WOULD") for said in statements)


def _links(statements: list[Statement]) -> list[Statement]:
    return list(takewhile(lambda said: isinstance(said, Link), statements))


def _in_order_of_proof(statements: list[Statement]) -> list[Statement]:
    """`B1 is safe, because otherwise ...` supposes the opposite first, and comes to its claim last."""
    claim, *rest = statements
    if not isinstance(claim, Claimed) or len(claim.squares) != 1:
        return statements
    words = set[str]()
    while rest and (isinstance(rest[0], Link) or (isinstance(rest[0], Named) and rest[0].rule == "what-if")):
        said = rest.pop(0)
        words |= said.words if isinstance(said, Link) else {"OTHERWISE"}
    if not rest or not (words & {"OTHERWISE", "IF", "OR"} or ("BECAUSE" in words and is_hypothetical(rest))):
        return statements
    first = rest[0]
    is_opposite = (
        isinstance(first, Claimed) and first.squares in ((), claim.squares) and first.mine != claim.mine
    )
    if is_opposite or isinstance(first, Echo):
        del rest[0]
    elif "IF" in words:
        return statements
    if not any(isinstance(said, Claimed) and said.squares == claim.squares for said in rest):
        rest += Link().saying("SO"), claim
    return [
        Link().saying("SUPPOSE"),
        replace(claim, mine=not claim.mine, details=()),
        Link().saying("STOP"),
        *rest,
    ]
