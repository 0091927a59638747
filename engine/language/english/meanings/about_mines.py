"""Descriptions of mines: how many a fact has or needs, and where they lie."""

from dataclasses import replace

from engine.language.english.meanings.about_facts import showing
from engine.language.english.meanings.clause import Clause
from engine.language.english.meanings.phrases import Noun
from engine.language.english.statements import IT, Broken, Claimed, Count, Has, Holds, Needs, Statements

# With none of these, and no count or owner, "a mine" is any mine at all.
_PARTICULAR = "ITS", "ALL", "ANY", "MORE", "ENOUGH", "AMOUNT", "KNOWN", "LEFT", "NEEDED", "ORDINAL", "OTHER"
_JUST_A_NUMBER = frozenset({"NUM", "DIGIT", "HEADLESS", "A", "ONLY", "NOW", "NO", "EXACTLY"})


def about_mines(clause: Clause) -> Statements | None:
    mines, lists = clause.of_sort("mines"), clause.of_sort("names", "listing")
    if len(mines) > 2 or len(lists) > 1 or clause.has_phrase("EXCEPT", "THAN"):
        return None
    if len(mines) == 2:
        return _two_nouns(clause, *mines)
    return placing(clause, mines[0], lists[0]) if lists else _counting(clause, mines[0])


def _two_nouns(clause: Clause, mines: Noun, other: Noun) -> Statements | None:
    """`one of A1 and B1 is a mine`, `the number of mines is 2`, `B1 gives it one of its two`."""
    rest = [noun for noun in clause.nouns if noun is not other]
    if clause.does("IS") and mines is clause.subject and not other.preposition:
        is_of_squares = bool(clause.of_sort("names", "listing"))
        if (mines.count and (other.count or not is_of_squares)) or (
            other.counts(0) and not mines.says("AMOUNT")
        ):
            return None
        one = replace(mines, count=mines.count or other.count).saying(*other.words - {"A", "PLURAL"})
        return about_mines(
            replace(clause, subject=one, nouns=[one if noun is mines else noun for noun in rest])
        )
    if not other.follows("FOR", "AS", "OF", "FROM", "TO") or clause.is_negated:
        return None
    first = about_mines(
        replace(clause, nouns=[*rest, *(Noun(other.facts, sort="facts") for _ in other.facts[:1])])
    )
    return first and (*first, replace(clause, verb=frozenset({"UNSAID"})).statement(Has, other))


def whole_count(mines: Noun) -> Statements:
    """`One of its two mines` also says that it has two. `One of the two mines` may speak of the total."""
    words = frozenset(() if mines.facts else {"UNSAID"} if mines.says("ITS") else {"UNSAID", "OVERALL"})
    return (
        (Has(mines.facts or (IT,), (), mines.whole, words | {"WHOLE"}, mines.start),) if mines.whole else ()
    )


# How many


def _counting(clause: Clause, mines: Noun) -> Statements | None:
    is_any_mine = not (mines.count or mines.facts or mines.says(*_PARTICULAR))
    if is_any_mine and not (
        clause.facts or clause.does("HAS", "NEEDS", "TOUCHES") or clause.has_phrase("NEAR")
    ):
        return None
    is_near = clause.does("TOUCHES") or (clause.does("IS") and clause.has_phrase("NEAR"))
    if is_near and mines.says("ALL") and mines.says("HEADLESS") and not mines.says("ITS"):
        return None  # "It touches all three" is about squares.
    if clause.is_negated:
        return _not_having(clause, mines, is_any_mine)
    if clause.does("SHARES") and mines is clause.subject:  # "At least one is shared with C2."
        return clause.statement(Holds, mines).saying("LOOSE"), *whole_count(mines)
    if mines.count and _is_its_number(clause, mines):
        return showing(clause, clause.facts, mines, mines.count.number)
    if not mines.count and mines.says("ANOTHER", "LAST") and not mines.says("PLURAL"):
        mines = replace(mines, count=Count.exactly(1))
    return _having(clause, mines), *whole_count(mines)


def _is_its_number(clause: Clause, mines: Noun) -> bool:
    """`B2 is a 1`, `it says 2`."""
    may_have = clause.does("TAKES", "HAS") and not (mines.says("A") and mines.says("DIGIT"))
    just_is = clause.does("IS") and not (may_have or clause.has_phrase("NEAR", "IN", "AT"))
    is_of_a_fact = clause.does("SHOWS") or (just_is and bool(clause.subject or mines.says("A")))
    return (
        is_of_a_fact and clause.is_object(mines) and mines.says("HEADLESS") and mines.words <= _JUST_A_NUMBER
    )


def _having(clause: Clause, mines: Noun) -> Needs | Has:
    has_yet_to_get = mines.says("LEFT", "MORE") and clause.does("HAS", "ALLOWS") and len(clause.facts) == 1
    needs = clause.does("NEEDS") or mines.says("NEEDED") or has_yet_to_get
    said = clause.statement(Needs, mines) if needs else clause.statement(Has, mines)
    return said.saying(*["NEAR"] * clause.has_phrase("NEAR"), *["PART"] * bool(mines.whole))


def _not_having(clause: Clause, mines: Noun, is_any_mine: bool) -> Statements | None:
    """`It can't get its mine` is a contradiction. `It doesn't need any more` is a count of none."""
    cannot = clause.does("CAN", "WOULD") and clause.does("HAS", "TAKES", "TOUCHES", "FINISHES")
    is_a_further = mines.says("MORE", "ANY", "ANOTHER", "ORDINAL") and not mines.says("ITS")
    if cannot and not is_a_further:
        return clause.statement(Broken), replace(clause.statement(Needs, mines), words=frozenset({"LOOSE"}))
    if mines.count or not (is_any_mine or mines.says("ANY", "MORE", "A", "OTHER")):
        return None
    return (_having(clause, replace(mines, count=Count.exactly(0)).saying(*["MORE"] * cannot)),)


# Where


def placing(clause: Clause, mines: Noun, names: Noun) -> Statements | None:
    """Mines said to lie among some squares. If they fill them, or there are none, that is a claim."""
    if not _is_about_where(clause, mines, names):
        return None
    count = _negated_count(clause, mines, names) if clause.is_negated else _placed_count(clause, mines, names)
    if count is None or (count.most == 0 and names is clause.subject and names.says("OR")):
        return None
    is_none, fills = count.most == 0, count == Count.exactly(len(names.squares)) and not names.says("OR")
    holds = replace(clause.statement(Holds, mines, names), count=count)
    if not (is_none or fills):
        return replace(holds, words=frozenset()) if clause.is_negated else holds, *whole_count(mines)
    is_owned = bool(clause.facts) or mines.says("ITS")
    implied = is_owned or mines.says("DIGIT") or holds.says("ALREADY")
    words = holds.words & {"ALREADY", "WOULD", "ORDINAL", "OTHER", "LEFT", "WANTED"}
    if holds.says("ONLY") and names is clause.subject and not implied:
        words |= {"ONLY"}
    if holds.says("CAN") and not (is_none or holds.says("ONLY", "TOUCHES")):
        words |= {"CAN"}
    is_each = fills and not mines.counts(len(names.squares))
    details = (
        (replace(holds, count=None) if is_each else holds, *whole_count(mines))
        if is_owned or mines.whole
        else ()
    )
    return (
        Claimed(
            (), names.squares, None, words, names.start, mine=not is_none, implied=implied, details=details
        ),
    )


def _is_about_where(clause: Clause, mines: Noun, names: Noun) -> bool:
    """`B1 is next to a mine`, `B1 needs a mine` and `the mine out of B1` put no mine in B1."""
    if names.follows("NEAR") or clause.does("SUBTRACTS") or (mines.says("BOTH") and len(names.squares) > 2):
        return False
    if names is not clause.subject:
        is_from_nowhere = (
            names.follows("FROM")
            and not clause.facts
            and (clause.does("HAS") or not clause.does("TAKES", "NEEDS", "IS"))
        )
        return not is_from_nowhere and not (clause.does("FINISHES") and clause.is_object(names))
    # "A1 and B1 are B2's" may be about its squares.
    is_just_whose = (
        mines.says("HEADLESS")
        and mines.says("POSSESSIVE")
        and not (mines.count or mines.says("ORDINAL", "OTHER"))
    )
    only_touches = clause.does("TOUCHES") and not clause.does("HAS", "TAKES")
    return not (
        is_just_whose
        or only_touches
        or mines.preposition - {"AS"}
        or clause.does("NEEDS", "SHOWS", "REMAINS")
    )


def _placed_count(clause: Clause, mines: Noun, names: Noun) -> Count | None:
    """`mines at B1 and C1` are two, and so is `a mine each`. `Its mine is in B1, C1` is one."""
    is_each = (
        "EACH" in clause.verb | mines.words
        or names.says("EACH")
        or (names.says("ALL") and names is clause.subject)
    )
    if is_each and (mines.count is None or mines.counts(1)):
        return Count.exactly(len(names.squares))
    is_plural = mines.says("PLURAL", "ALL", "AMOUNT")
    if mines.count is None and is_plural and names.says("OR"):
        return Count(1, len(names.squares))
    return mines.count or Count.exactly(len(names.squares) if is_plural else 1)


def _negated_count(clause: Clause, mines: Noun, names: Noun) -> Count | None:
    """`B1 and C1 can't both be mines` leaves room for one. `There isn't a mine in B1 or C1` leaves none."""
    size, words = len(names.squares), clause.verb | mines.words | names.words
    is_vague_subject = names is clause.subject and names.says("OR", "ALL")
    if mines.counts(0) or is_vague_subject or words & {"NEEDS", "ONLY"}:
        return None
    number = mines.count.number if mines.count else size if "ALL" in words else 0
    if number > 1 or "ALL" in words:
        return Count(0, number - 1) if 1 < number <= size else None
    is_one_of_several = mines.count and ((size > 1 and not names.says("OR")) or mines.count.most != 1)
    return None if is_one_of_several else Count.exactly(0)
