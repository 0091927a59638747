"""From a typed line to a step. The parser knows no board, so a line means the same wherever it is written."""

import re
from contextlib import suppress

from engine.facts import TOTAL
from engine.kernel.rules import BLOCK_RULES, PREMISES
from engine.kernel.steps import (
    REST,
    Cite,
    Claim,
    Conclude,
    Contradiction,
    Deduce,
    Derive,
    Otherwise,
    Step,
    Suppose,
)
from engine.language import vocabulary as kinds
from engine.language.grammar import Parts, Phrase, parts_of
from engine.language.words import Token, Unreadable, token_places, tokens_of
from engine.limits import MAX_LINE_LENGTH, MAX_SQUARES_A_LINE

_OPENING = re.compile(r"[;s,]*(?:(?P<otherwise>U?O[;,]*[Uf]?)|(?P<suppose>U+)|(?P<if>f))?")


def split_lines(text: str) -> list[str]:
    """Lines as an editor numbers them. `str.splitlines` would also break at a form feed."""
    return re.split(r"\r\n|\n|\r", text)


def parse_line(line: str) -> Step | None:
    """The step that a line states, or None for a blank line or a comment. Raises Unreadable."""
    if len(line) > MAX_LINE_LENGTH:
        raise Unreadable(
            "limit", f"A line has at most {MAX_LINE_LENGTH:,} characters. “rest” can shorten it."
        )
    tokens = tokens_of(line)
    if not tokens:
        if re.search(r"[^\W\d]", line.partition("#")[0]):
            raise Unreadable("unreadable", "This line claims nothing. A remark starts with #.")
        return None
    if tokens[0].text == "what-if" and line.partition("#")[0].rstrip().endswith("?"):
        tokens[0] = Token(kinds.SUPPOSE)
    shape = "".join([token.kind for token in tokens])
    try:
        return _step(tokens, shape)
    except Unreadable as fault:
        raise _described(fault, line, tokens, shape) from None


def may_open_block(line: str) -> bool:
    """`what if D4 is safe` reads as a block's last line, but it could be its first."""
    tokens = tokens_of(line)
    return len(tokens) > 1 and tokens[0].text == "what-if" and tokens[1].kind == kinds.SQUARE


def column_of(line: str, culprit: str) -> int:
    """Where a square, fact or rule is named in a line, or else where the line starts. From 1."""
    for token, place in zip(tokens_of(line), token_places(line), strict=True):
        if culprit and (culprit == token.text or culprit in token.squares):
            return place.start(1) + 1
    return len(line) - len(line.lstrip()) + 1


def _step(tokens: list[Token], shape: str) -> Step:
    for kind, name in (kinds.UNKNOWN, "unknown-word"), (kinds.PUZZLING, "ambiguous"):
        if kind in shape:
            raise Unreadable(name, tokens[shape.index(kind)].text, shape.index(kind))
    if kinds.RANGE in shape and sum(len(token.squares) for token in tokens) > MAX_SQUARES_A_LINE:
        raise Unreadable(
            "limit", f"A line names at most {MAX_SQUARES_A_LINE:,} squares. “rest” can shorten it."
        )
    if kinds.RULE not in shape:
        return _step_without_rule(tokens, shape)

    rule = _rule(tokens, shape)
    parts = parts_of(shape.replace(kinds.IF, kinds.BECAUSE), PREMISES.get(rule))
    claims, premises = _claims(tokens, parts.claims), _premises(tokens, parts, rule)
    if not claims and not parts.new_fact:
        raise Unreadable("no-claim", f"What does {rule} show here? Say which squares are safe, or are mines.")
    if rule in BLOCK_RULES:
        if premises or parts.uses or parts.new_fact:
            message = (
                f"{rule} takes no premises: the block above is its reason. Just write: so D4 safe by {rule}"
            )
            raise Unreadable("premises", message, parts.premises[0][0] if premises else None)
        return Conclude(claims, rule)
    if not premises:
        raise Unreadable(
            "why", f"Why? {rule} is the rule, but which number does it use? Name it after “{rule}”."
        )
    if parts.new_fact:
        label, count, squares = parts.new_fact
        mines = None if count is None else tokens[count].number
        return Derive(tokens[label].text, rule, premises, mines, _squares(tokens, squares))
    uses = _claims(tokens, parts.uses) if parts.uses else ()
    if uses and any(use.square == REST for use in uses):
        raise Unreadable("ambiguous", "Which squares are “the rest” here? Name the ones that you lean on.")
    return Deduce(claims, rule, premises, uses)


def _step_without_rule(tokens: list[Token], shape: str) -> Step:
    """`suppose`, `otherwise` and `contradiction`. Any other line without a rule is asked why."""
    opening = _OPENING.match(shape)
    assert opening  # The pattern can match nothing at all.
    start = opening.end()
    if kinds.CONTRADICTION in shape and not opening.lastgroup:
        parts = parts_of(shape.replace(kinds.CONTRADICTION, kinds.BREAK), 1)
        if parts.claims and not parts.premises and kinds.SO in shape[: parts.claims[0].start]:
            return Conclude(_claims(tokens, parts.claims), "what-if")
        if parts.claims:
            raise Unreadable(
                "ambiguous", "Take two lines: “contradiction at F5”, then “so D4 safe by what-if”."
            )
        premises = _premises(tokens, parts, "")
        if len(premises) != 1:
            question = "Which one fact can no longer be met? Write, for example: contradiction at F5"
            raise Unreadable("premises" if premises else "why", question)
        return Contradiction(premises[0])

    parts = parts_of(kinds.BREAK * start + shape[start:], 0)
    claims = _claims(tokens, parts.claims)
    if not opening.lastgroup or (opening["if"] and (parts.premises or parts.uses)):
        if not claims and not parts.new_fact:
            raise Unreadable(
                "no-claim", "What does this line claim? A step reads like this: C3 mine by full B2"
            )
        lack = (
            "Which rule leads from there to your claim?"
            if parts.premises
            else "Give a rule and the number it uses."
        )
        raise Unreadable("why", f"Why? {lack} A step reads like this: C3 mine by full B2")
    single = len(claims) == 1 and claims[0].square != REST
    if (
        parts.premises
        or parts.uses
        or parts.new_fact
        or not (single or (opening["otherwise"] and not claims))
    ):
        raise Unreadable(
            "ambiguous", "A case is about one square, safe or a mine, and nothing else: suppose D4 mine"
        )
    return Otherwise(*claims) if opening["otherwise"] else Suppose(claims[0])


def _rule(tokens: list[Token], shape: str) -> str:
    rule = tokens[shape.index(kinds.RULE)].text
    if shape.count(kinds.RULE) > 1:
        if len(re.findall(r"R[SFD]", shape)) > 1:
            raise Unreadable(
                "ambiguous", "This looks like two steps. Give each its own line.", shape.rindex("R")
            )
        for place, token in enumerate(tokens):
            if token.kind == kinds.RULE and token.text != rule:
                raise Unreadable(
                    "ambiguous", f"Is the rule {rule} or {token.text}? A line uses one rule.", place
                )
    return rule


def _squares(tokens: list[Token], places: tuple[int, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for place in places for name in tokens[place].squares or (REST,)))


def _claims(tokens: list[Token], phrases: tuple[Phrase, ...]) -> tuple[Claim, ...]:
    claims = [
        Claim(name, phrase.mine)
        for phrase in phrases
        for place in phrase.squares
        for name in tokens[place].squares or (REST,)
    ]
    return tuple(dict.fromkeys(claims) if len(claims) > 1 else claims)


def _premises(tokens: list[Token], parts: Parts, rule: str) -> tuple[Cite, ...]:
    """The cited facts, each once however often the line mentions it."""
    cites: dict[str, Cite] = {}
    for place, number in parts.premises:
        token = tokens[place]
        mentions = [token.cite] if token.cite else [Cite(name) for name in token.squares]
        if number is not None:
            mentions.append(Cite(token.text, tokens[number].number))
        for cite in mentions:
            earlier = cites.setdefault(cite.fact, cite)
            if earlier.stated is None:
                cites[cite.fact] = cite
            elif cite.stated not in (None, earlier.stated):
                raise Unreadable("ambiguous", f"Is {cite.fact} {earlier.stated} or {cite.stated}?", place)
    if rule == "count" and len(cites) > 1:
        container = TOTAL if parts.container is None else tokens[parts.container].text
        if container not in cites:
            raise Unreadable(
                "ambiguous", "Which fact holds the others? Put “in” before it: count B2, E5 in total"
            )
        cites[container] = cites.pop(container)
    return tuple(cites.values())


def _described(fault: Unreadable, line: str, tokens: list[Token], shape: str) -> Unreadable:
    """Add where the fault is, and whatever could be made out of the line in spite of it."""
    places = token_places(line)
    word = "" if fault.token is None else places[fault.token][1]
    described = Unreadable(fault.kind, str(fault).replace("{}", word[:40]))
    described.column = 1 + (places[-1].end() if fault.token is None else places[fault.token].start(1))

    if fault.kind == "why" and kinds.RANGE in shape:
        described.args = (f"{described} (“{places[shape.index(kinds.RANGE)][1]}” was read as a range.)",)

    # The nearest words are good enough to tell later lines what they lack. They never prove anything.
    shape = "".join(token.near if token.kind == kinds.UNKNOWN else token.kind for token in tokens)
    opening = _OPENING.match(shape)
    starts = opening.lastgroup if opening and opening.lastgroup != "if" else None
    closes = any(token.kind == kinds.RULE and token.text in BLOCK_RULES for token in tokens)
    described.frame = ("" if starts == "suppose" else "close") if closes else starts or ""
    # A line such as "D4 safe by dun C4" still shows what it was after, which later lines may lean on.
    if kinds.PUZZLING not in shape and fault.kind != "limit":
        with suppress(Unreadable):
            start = opening.end() if opening and starts else 0
            described.claims = _claims(tokens, parts_of(kinds.BREAK * start + shape[start:], None).claims)
    return described
