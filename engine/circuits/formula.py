"""Formula text to `Logic`, by recursive descent. The text is parsed, never evaluated."""

import re
from typing import NamedTuple, NoReturn

from engine.circuits.logic import FormulaError, Logic, Signal

MAX_CHARACTERS = 100_000
MAX_DEPTH = 100
MAX_NAME = 30

SPELLINGS = {
    "not": "not ~ ! ¬",
    "and": "and && & ∧ /\\ · *",
    "nand": "nand",
    "xor": "xor ^ ⊕ ⊻ !=",
    "or": "or || | ∨ \\/ +",
    "nor": "nor",
    "implies": "implies --> ==> -> => → ⇒ ⊃",
    "iff": "iff xnor <-> <=> ↔ ⇔ ==",
    "true": "true 1 ⊤",
    "false": "false 0 ⊥",
    "(": "( [",
    ")": ") ]",
    "=": "= :=",
    ";": "; ,",
}
_KINDS = {spelling: kind for kind, spellings in SPELLINGS.items() for spelling in spellings.split()}
_SYMBOLS = sorted((spelling for spelling in _KINDS if not spelling.isalnum()), key=len, reverse=True)
_TOKEN = re.compile("|".join([r"#.*", r"\w+", *map(re.escape, _SYMBOLS), r"[^\s\ufeff]"]))
# Loosest first, as in Python and C.
_LEVELS = (("iff",), ("implies",), ("or", "nor"), ("xor",), ("and", "nand"))
_BINDING = {kind: level for level, kinds in enumerate(_LEVELS) for kind in kinds}


class Lexeme(NamedTuple):
    kind: str
    text: str
    line: int
    column: int


def parse_formula(text: str) -> Logic:
    """Statements are `name = formula`, or one bare formula, which is named `out`."""
    check_length(text)
    return _Parser(_tokens(text)).statements()


def is_name(text: str) -> bool:
    return text.isidentifier() and len(text) <= MAX_NAME and text.lower() not in _KINDS


def check_length(text: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise FormulaError(f"This circuit is too large: its text may have {MAX_CHARACTERS:,} characters.")


def _refuse(token: Lexeme, why: str) -> NoReturn:
    raise FormulaError(f"Line {token.line}, column {token.column}: {why}")


def _tokens(text: str) -> list[Lexeme]:
    """A line's end closes a statement, unless a bracket is open or an operator is waiting."""
    tokens: list[Lexeme] = []
    depth = 0
    for number, line in enumerate(text.splitlines(), start=1):
        found = [_token(match, number) for match in _TOKEN.finditer(line) if not match[0].startswith("#")]
        if not found:
            continue
        if tokens and tokens[-1].text == "" and found[0].kind in _BINDING:
            tokens.pop()
        tokens += found
        depth += sum((token.kind == "(") - (token.kind == ")") for token in found)
        if depth <= 0 and found[-1].kind not in (*_BINDING, "=", "not"):
            tokens.append(Lexeme(";", "", number, len(line) + 1))
    line_number, column = (tokens[-1].line, tokens[-1].column + len(tokens[-1].text)) if tokens else (1, 1)
    return [*tokens, Lexeme("end", "", line_number, column)]


def _token(match: re.Match[str], line: int) -> Lexeme:
    text = match[0]
    token = Lexeme(_KINDS.get(text.lower(), "name"), text, line, match.start() + 1)
    if token.kind == "name" and not text.isidentifier():
        if text[0].isdigit():
            _refuse(token, f"“{text[:MAX_NAME]}” is not a name, since a name starts with a letter.")
        _refuse(
            token, f"“{text[:MAX_NAME]}” is not an operator. Use and, or, not, xor, implies or & | ~ ^ ->."
        )
    if len(text) > MAX_NAME:
        _refuse(token, f"a name may have at most {MAX_NAME} letters.")
    return token


class _Parser:
    def __init__(self, tokens: list[Lexeme]) -> None:
        self.waiting = tokens[::-1]
        self.logic = Logic()

    @property
    def next(self) -> Lexeme:
        return self.waiting[-1]

    def statements(self) -> Logic:
        while self.next.kind != "end":
            if self.next.kind == ";":
                self.waiting.pop()
            else:
                self.statement()
        if not self.logic.results:
            raise FormulaError("There is no formula here. One looks like this: a & ~b")
        return self.logic

    def statement(self) -> None:
        first, name = self.next, "out"
        named = self.waiting[-2].kind == "="
        if named:
            if first.kind != "name":
                _refuse(first, f"“{first.text}” already has a meaning, so it cannot name a result.")
            name = first.text
            del self.waiting[-2:]
        signal = self.formula(0, 0)
        if self.next.kind not in (";", "end"):
            self.unexpected()
        if name in self.logic.results or name in self.logic.inputs:
            if not named:
                _refuse(first, "the name “out” is taken, so give this formula a name: x = …")
            if name in self.logic.results:
                _refuse(first, f"“{name}” is defined twice.")
            _refuse(first, f"“{name}” is used before it is defined. A result cannot feed back into itself.")
        self.logic.name(name, signal)

    def formula(self, loosest: int, depth: int) -> Signal:
        """Read on for as long as the operators bind at least as tightly as `loosest`."""
        left, before = self.operand(depth), ""
        while (level := _BINDING.get(self.next.kind, -1)) >= loosest:
            operator = self.waiting.pop()
            if _BINDING.get(before) == level and {before, operator.kind} & {"nand", "nor"}:
                _refuse(operator, f"add brackets to say which comes first, {before} or {operator.kind}.")
            # a -> b -> c means a -> (b -> c). The others group to the left.
            right = self.formula(level + (operator.kind != "implies"), depth + 1)
            left, before = self.join(operator.kind, left, right), operator.kind
        return left

    def join(self, kind: str, left: Signal, right: Signal) -> Signal:
        if kind == "implies":
            return self.logic.gate("or", ~left, right)
        opposite = {"nand": "and", "nor": "or", "iff": "xor"}.get(kind)
        return ~self.logic.gate(opposite, left, right) if opposite else self.logic.gate(kind, left, right)

    def operand(self, depth: int) -> Signal:
        token = self.waiting.pop()
        if depth > MAX_DEPTH:
            _refuse(token, f"a formula may be nested at most {MAX_DEPTH} deep.")
        if token.kind == "name":
            return self.logic.variable(token.text)
        if token.kind in ("true", "false"):
            return self.logic.constant(token.kind == "true")
        if token.kind == "not":
            return ~self.operand(depth + 1)
        if token.kind != "(":
            where = f"before “{token.text}”" if token.text else "at the end"
            _refuse(token, f"a name or a bracket is missing {where}.")
        inside = self.formula(0, depth + 1)
        if self.next.text == ",":
            _refuse(self.next, "write an operator between its operands, as in (a and b).")
        if self.next.kind in (";", "end"):
            _refuse(token, "this bracket is never closed.")
        if self.next.kind != ")":
            self.unexpected()
        self.waiting.pop()
        return inside

    def unexpected(self) -> NoReturn:
        token = self.next
        if token.kind == ")":
            _refuse(token, "this bracket was never opened.")
        if token.kind == "=":
            _refuse(
                token, "only a name can stand before =. Start a new line for a new result; “iff” compares."
            )
        _refuse(token, f"an operator such as and, or or xor is missing before “{token.text}”.")
