"""What a reply says of the board is true."""

import random
import re

import pytest

import engine
from engine.kernel.rules import DIRECT_RULES
from engine.kernel.steps import Cite

FACT = r"([A-Z]\d|[Rr]ow \d|[Cc]olumn [A-Z])"
SQUARES = r"((?:[A-Z]\d(?:, | and )?)+)"


def wrong_line(chance, kernel):
    fact = chance.choice(sorted(kernel.facts))
    near = [
        other
        for other in sorted(kernel.facts)
        if kernel.need(Cite(other)).squares & kernel.need(Cite(fact)).squares
    ]
    squares = sorted(kernel.need(Cite(fact)).squares if chance.random() < 0.8 else ()) or sorted(
        kernel.squares
    )
    claim = f"{chance.choice(squares)} {chance.choice(['safe', 'mine'])}"
    rule, others = (
        chance.choice(list(DIRECT_RULES)),
        chance.choices(near or [fact], k=chance.choice([0, 0, 1, 1, 2])),
    )
    return chance.choices(
        [
            f"{claim} by {rule} {', '.join([fact, *others])}",
            f"suppose {claim}",
            f"contradiction at {fact}",
            f"so {claim} by what-if",
            f"{claim} by {rule} {chance.randint(0, 3)}",
            f"{fact} has only {chance.randint(2, 4)} hidden squares, so {claim}",
        ],
        [10, 1, 1, 1, 1, 1],
    )[0]


def statements(message, kernel):
    """Each is a pair that must be equal."""

    def need(name):
        return kernel.need(Cite(name[0].lower() + name[1:] if " " in name else name))

    def listed(text):
        return set(re.findall(r"[A-Z]\d", text))

    for fact, mines in re.findall(rf"{FACT} (?:still )?needs (\d+) (?:more )?mine", message):
        yield int(mines), need(fact).mines
    for fact, squares in re.findall(rf"{FACT} (?:still )?needs [\w ]+? among {SQUARES}(?:, so|\.)", message):
        yield listed(squares), need(fact).squares
    for fact, squares in re.findall(rf"{FACT} has \d+ undecided squares?: {SQUARES}\.", message):
        yield listed(squares), need(fact).squares
    for fact, square in re.findall(r"([A-Z]\d) does not touch ([A-Z]\d)", message):
        yield square in kernel.facts[fact].squares, False
    for fact, squares in re.findall(rf"([A-Z]\d) also touches {SQUARES}", message):
        yield listed(squares) - set(kernel.facts[fact].squares), set()


@pytest.mark.parametrize("seed", range(4))
def test_replies_to_many_wrong_lines(seed):
    chance, checked = random.Random(seed), 0
    for number in range(12):
        puzzle = (
            engine.sweeper(6, 5, 8, seed=100 * seed + number) if number % 3 else engine.sudomine(seed=seed)
        )
        checker = engine.Checker(puzzle.board)
        for _ in range(40):
            typed = wrong_line(chance, checker.kernel)
            problem = checker.add(typed).problem
            if problem is None or "what-if" in typed or problem.after:
                continue
            assert not re.search(r"-\d|fact p|Good thinking|flag|C3 mine by full B2", problem.message), typed
            if cited := re.search(r"you cite (\d)", problem.message):
                assert int(cited[1]) == len(set(re.findall(f"{FACT}|total", typed.partition(" by ")[2])))
            for said, true in statements(problem.message, checker.kernel):
                assert said == true, (typed, problem.message)
                checked += 1
    assert checked > 30
