"""What a description says. Its nouns may come in any order, but each must find a place in a statement."""

from dataclasses import replace

from engine.facts import TOTAL
from engine.language.english.grammar.parsing import Word
from engine.language.english.meanings.about_facts import about_facts, comparing, naming_a_rule, subtracting
from engine.language.english.meanings.about_mines import about_mines
from engine.language.english.meanings.about_places import about_places
from engine.language.english.meanings.about_squares import about_squares
from engine.language.english.meanings.clause import Clause
from engine.language.english.meanings.phrases import Meanings, Noun, Parts, each, gathered, start_of
from engine.language.english.statements import IT, Cited, Claimed, Room, Statements

_VERBS = frozenset(
    [
        "IS",
        "HAS",
        "TOUCHES",
        "NEEDS",
        "TAKES",
        "ALLOWS",
        "SHOWS",
        "SHARES",
        "FINISHES",
        "REMAINS",
        "SUBTRACTS",
        "RUNS_OUT",
        "MAKES",
        "LOSES",
    ]
)
_MOST_NOUNS = 5


def _verb(parts: Parts) -> Noun:
    """Its words are every sense of the main verb: the clause's nouns will tell which is meant."""
    said = gathered("verb", parts)
    verbs = [word for word in each(parts, Word) if word.kind in _VERBS]
    senses = verbs[-1].token.kinds & _VERBS if verbs else frozenset({"SHARES"} if said.says("SHARED") else ())
    kept = said.words - _VERBS - {"PLURAL"} | said.words & {"ALLOWS"}
    return replace(said, words=kept | senses | {"SHARES" for _ in said.words & {"SHARED"}})


def _description(parts: Parts) -> Statements | None:
    clause = _clause(parts)
    statements = clause and _statements(clause)
    return _if_complete(clause, statements) if clause and statements else None


def _clause(parts: Parts) -> Clause | None:
    pieces = list(each(parts, Noun))
    verb = next((piece for piece in pieces if piece.sort == "verb"), Noun())
    before = pieces[: pieces.index(verb)] if verb.sort else pieces
    subject = next((noun for noun in before if not noun.preposition), None)
    # "In the corner" helps a reader find a square that is named anyway.
    nouns = [
        noun
        for noun in pieces
        if noun is not verb and not (noun.sort == "whereabouts" and noun.follows("IN", "AT", "FROM"))
    ]
    nouns += [Noun(verb.facts, start=verb.start, sort="facts", preposition=frozenset({"FOR"}))] * bool(
        verb.facts
    )
    clause = Clause(subject, verb.words, nouns, start_of(parts))
    has_stray_digit = any(noun.says("BARE") for noun in nouns) and not clause.of_sort("rule")
    if not 0 < len(nouns) <= _MOST_NOUNS or has_stray_digit or clause.of_sort("whereabouts"):
        return None
    if negative := next((noun for noun in clause.of_sort("names") if noun.says("NEITHER", "NONE")), None):
        if clause.is_negated or negative is not subject:
            return None
        clause.subject = nouns[nouns.index(negative)] = negative.without("OR", "NEITHER", "NONE")
        clause.verb |= {"NOT"}
    return clause


def _statements(clause: Clause) -> Statements | None:
    sorts = {noun.sort for noun in clause.nouns} - {"facts", "pronoun"}
    bare = sorted(noun.sort for noun in clause.nouns if not noun.preposition and noun.sort != "listing")
    # With no verb, only notes such as "B2 full" and "3 mines total" have two nouns side by side.
    is_note = bare == ["facts", "rule"] or (
        bare == ["facts", "mines"] and TOTAL in dict(fact[:2] for fact in clause.facts)
    )
    if len(bare) > (3 if clause.verb else 1) and (clause.verb or not is_note):
        return None
    if sorts != {"names"} and (
        clause.does("LOSES") or any(noun.says("NEITHER") for noun in clause.of_sort("pronoun"))
    ):
        return None
    if "rule" in sorts:
        return naming_a_rule(clause)
    if "margin" in sorts:
        return comparing(clause)
    if clause.does("SUBTRACTS") and not clause.is_negated:
        return subtracting(clause) if sorts <= {"mines"} else None
    if "places" in sorts:
        return about_places(clause)
    if clause.does("RUNS_OUT"):
        return None
    if "mines" in sorts:
        return about_mines(clause)
    return about_squares(clause) if sorts else about_facts(clause)


def _if_complete(clause: Clause, statements: Statements) -> Statements | None:
    """No count or square may go unchecked, and no fact uncited."""
    every = [one for said in statements for one in (said, *getattr(said, "details", ()))]
    facts = {fact for said in every for fact in said.facts}
    numbers = {fact.value for fact in facts} | {said.count.number for said in every if said.count}
    numbers |= {len(said.squares) for said in every if isinstance(said, Claimed)}
    counts = {
        noun.count.number
        for noun in clause.nouns
        if noun.count and noun.says("NUM") and not clause.is_negated
    }
    listed = {square for noun in clause.of_sort("names", "listing") for square in noun.squares}
    if not (counts <= numbers and listed <= {square for said in every for square in said.squares}):
        return None
    cited = {fact.name for fact in facts if fact.name}
    others = tuple(fact for fact in clause.facts if fact not in facts and fact.name not in cited)
    if others and not statements[0].says("SHOWS"):
        return (*statements, Cited(others, start=clause.start).saying("TOUCHES"))
    return statements


def _all_open(parts: Parts) -> Statements | None:
    """`Everything around B2 is open except C1` tells of its room."""
    noun = gathered("all_open", parts)
    if not noun.says("ALL") or noun.says("NO", "NONE", "NEITHER", "CAN", "MUST") or noun.count:
        return None
    return (Room(noun.facts or (IT,), noun.squares, start=noun.start).saying("ONLY", "HIDDEN"),)


MEANINGS: Meanings = {"verb": _verb, "description": _description, "all_open": _all_open}
