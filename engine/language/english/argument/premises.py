"""Which facts a step's reasons speak of, once "it", "both" and "the 2" have their names."""

from collections.abc import Sequence, Set
from dataclasses import replace

from engine.facts import TOTAL
from engine.grid import Grid
from engine.kernel.judge import Kernel
from engine.kernel.steps import Cite
from engine.language.english.argument.mentions import names_for
from engine.language.english.statements import (
    IT,
    Broken,
    Cited,
    Exceeds,
    Has,
    Mention,
    Named,
    Needs,
    Shared,
    Statement,
    Sum,
    Unclear,
)
from engine.language.reading import BLANK, NotTaken


def mentions_in(reasons: Sequence[Statement]) -> list[Mention]:
    return [fact for reason in reasons for fact in reason.facts if fact.name != IT.name]


class Premises:
    """`reasons` has every fact by name, and `cites` has each fact once, with any number stated for it."""

    def __init__(
        self,
        said: Sequence[Statement],
        claimed: Set[str],
        earlier: Mention | None,
        kernel: Kernel,
        grid: Grid,
    ) -> None:
        self._kernel, self._grid, self._mentions = kernel, grid, mentions_in(said)
        mentions = list(dict.fromkeys(self._mentions or filter(None, [earlier])))
        near = [square for reason in said for square in reason.squares]
        self._names = names_for(mentions, kernel.undecided & claimed, near, kernel, grid)
        self._cites: dict[str, Cite] = {}
        self.reasons: list[Statement] = []
        self.doubts = [
            NotTaken(
                "ambiguous", f"Which {'line' if mention.is_line else mention.value} do you mean? Name it."
            )
            for mention, names in self._names.items()
            if BLANK in names
        ]
        # What "it" stands for, and "they". Before any fact is named, "it" looks ahead.
        self._it = next((self._names[mention][:1] for mention in mentions if self._names[mention]), ())
        self._they: tuple[str, ...] = ()
        if not self._mentions and TOTAL in kernel.facts and any(map(_is_of_all_mines, said)):
            self._it = (TOTAL,)
        for reason in said:
            self._add(reason)

    @property
    def cites(self) -> list[Cite]:
        return list(self._cites.values())

    def _add(self, reason: Statement) -> None:
        facts = tuple(
            named
            for fact in reason.facts or self._facts_of_sum(reason)
            for named in self._named(fact, reason)
        )
        for fact in facts:
            self._cite(fact)
        if any(fact.name == IT.name for fact in reason.facts):
            reason = reason.saying("IT")
        if (
            reason.facts
            and not facts
            and not (isinstance(reason, Cited | Named | Broken | Unclear) or reason.says("ASIDE"))
        ):
            self.doubts.append(NotTaken("why", "Which number is this about?", reason.start + 1))
            reason = Unclear(words=reason.words)
        self.reasons.append(replace(reason, facts=facts))
        if facts and not reason.says("UNSAID"):
            self._it = (facts[0].name,)
            self._they = self.reasons[-1].names if isinstance(reason, Shared) else ()

    def _cite(self, fact: Mention) -> None:
        """Of two stated numbers the wrong one is kept, for the kernel to refuse."""
        earlier, known = self._cites.get(fact.name), self._kernel.facts.get(fact.name)
        is_wrong = fact.value is not None and not (known and known.mines == fact.value)
        if earlier is None or earlier.stated is None or is_wrong:
            self._cites[fact.name] = Cite(fact.name, fact.value)

    def _named(self, fact: Mention, reason: Statement) -> list[Mention]:
        names = self._pronoun(reason) if fact.name == IT.name else self._names.get(fact, (fact.name,))
        return [Mention(name, None if fact.is_line or name == BLANK else fact.value) for name in names]

    def _pronoun(self, reason: Statement) -> tuple[str, ...]:
        every = tuple(name for mention in self._mentions for name in self._names[mention])
        if reason.says("UNSAID") and self._is_about_total(reason):
            return (TOTAL,)
        if reason.says("UNSAID") and isinstance(reason, Needs | Has) and len(self._they) > 1:
            return self._they
        if reason.says("NEITHER"):
            return tuple(name for name in every if name != TOTAL)
        is_both = (
            reason.says("BOTH", "PLURAL")
            if isinstance(reason, Cited)
            else reason.says("BOTH") and isinstance(reason, Needs | Named | Exceeds)
        )
        return every if is_both and every else self._it

    def _is_about_total(self, reason: Statement) -> bool:
        """`There are two mines`, `one of the two mines`, or `Three mines: ...` before several numbers."""
        total = self._kernel.facts.get(TOTAL)
        if total is None or not isinstance(reason, Has) or reason.says("NEAR"):
            return False
        is_general = reason.says("THERE", "OVERALL")
        is_among_several = len({mention for mention in self._mentions if mention.name != TOTAL}) > 1
        is_opening = not self.reasons and reason.says("MINE")
        return (is_general and reason.counts(total.mines)) or (
            is_among_several and (is_general or is_opening)
        )

    def _facts_of_sum(self, reason: Statement) -> list[Mention]:
        """A sum cites the facts that stand in it, and one whose squares it adds up."""
        if not isinstance(reason, Sum):
            return []
        kernel, named = self._kernel, [mention.name for mention in self._mentions]
        cited = [
            name for side in reason.sides if kernel.facts.keys() >= set(side.names) for name in side.names
        ]
        for side in reason.sides:
            squares = kernel.undecided & side.names
            if len(side.names) > 1 and squares and side._replace(constant=0).is_plain and len(named) < 2:
                near = (
                    name
                    for name in (*named, *self._grid.neighbours(min(squares)), TOTAL)
                    if name in kernel.facts
                )
                same = next((name for name in near if kernel.need(Cite(name)).squares == squares), None)
                cited += [same] if same and same not in named else []
        return list(map(Mention, cited))


def _is_of_all_mines(reason: Statement) -> bool:
    return reason.says("THERE", "ALL") and reason.says("MINE")
