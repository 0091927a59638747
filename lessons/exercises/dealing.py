"""Fresh exercises for one rule. All that are dealt for a rule have proofs of the same shape."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import engine
from engine import Board, InputError, Proof
from engine.dealing.chance import Chance, Seed
from engine.grid import grid_of
from engine.kernel.rules import BLOCK_RULES
from engine.kernel.steps import Conclude, Contradiction, Deduce, Derive
from engine.rulebook import allowed_rules
from engine.search.prover import Prover
from engine.view import HIDDEN
from lessons.exercises.candidates import reach
from lessons.exercises.kinds.proof import Prove
from lessons.exercises.model import Exercise


class Recipe(NamedTuple):
    """The goal's proof has `lines` lines, one of which uses the rule. The rest use done and full."""

    others: tuple[str, ...]
    lines: int
    numbers: int
    hint: str
    width: int = 5
    height: int = 4


_PAIRS = ("done", "full", "subset", "overlap")
RECIPES = {
    "done": Recipe(("full",), 2, 7, "Find some mines first. Which number then has all that it needs?"),
    "full": Recipe(
        ("done",), 3, 7, "Start with a full number. Which safe squares follow, and what do they leave?"
    ),
    "subset": Recipe(_PAIRS[:2], 2, 6, "Whose hidden squares all touch another number too?"),
    "overlap": Recipe(
        _PAIRS[:3], 2, 5, "Find two numbers that share squares. How many mines can those hold?", height=5
    ),
    # Subset is left out: with named facts it can do all that count does.
    "count": Recipe(
        ("done", "full", "overlap"),
        1,
        3,
        "Which numbers share no square? Add them up, and look at the total.",
        5,
        3,
    ),
    "what-if": Recipe(
        _PAIRS, 5, 5, "Suppose the goal is a mine, or suppose it is safe. Which goes wrong?", height=5
    ),
    "either-way": Recipe(_PAIRS[:2], 6, 4, "Find a square whose two cases each decide some other squares."),
}
DENSITY = 0.3


def deal_exercise(rule: str, seed: Seed = None) -> Exercise:
    """An exercise that cannot be done without `rule`. The same seed gives the same one. It has no layout."""
    if len(named := allowed_rules(rule)) != 1:
        raise InputError(f"Name one rule to practise: {', '.join(RECIPES)}.")
    rule, seed = named[0], Chance(seed).seed
    recipe, chance = RECIPES[rule], Chance(f"{rule} {seed}")
    rules = allowed_rules((*recipe.others, rule))
    while True:
        board = _random_board(chance, recipe, with_total=rule == "count")
        for goal in _goals(board, rule, rules, chance):
            return Prove(
                name=f"practice-{rule}-{seed}",
                title=f"Practice: {rule}",
                board=board,
                rules=rules,
                goal=(goal,),
                hints=(recipe.hint,),
                teaches=rule,
            )


def _random_board(chance: Chance, recipe: Recipe, with_total: bool) -> Board:
    """The numbers lie side by side, as in a game, unless they are to be added up. None is a zero."""
    grid = grid_of(recipe.width, recipe.height)
    while True:
        mines = {square for square in range(len(grid.names)) if chance.random() < DENSITY}
        counts = [len(mines.intersection(grid.around(square))) for square in range(len(grid.names))]
        waiting = [square for square, count in enumerate(counts) if count and square not in mines]
        shown = chance.sample(waiting, 1) if waiting else []
        while shown and len(shown) < recipe.numbers:
            near = waiting if with_total else {other for square in shown for other in grid.around(square)}
            if not (beside := [square for square in waiting if square in near and square not in shown]):
                break
            shown.append(chance.choice(beside))
        if len(shown) == recipe.numbers:
            cells = "".join(str(count) if at in shown else HIDDEN for at, count in enumerate(counts))
            board = Board(recipe.width, recipe.height, cells)
            return replace(board, total=len(mines)) if with_total else board


def _goals(board: Board, rule: str, rules: tuple[str, ...], chance: Chance) -> Iterator[str]:
    recipe = RECIPES[rule]
    within_reach = _proved(board, rules, recipe.lines - 3 if rule in BLOCK_RULES else None)
    needing = within_reach - _proved(board, recipe.others) if within_reach else within_reach
    for goal in chance.shuffled(name for name in board.hidden if name in needing):
        proof = engine.prove_square(board, goal, rules)
        # The prover is quick, but a learner who names facts can get further than it does.
        if len(proof) == recipe.lines and _features(proof, rule) and goal not in reach(board, recipe.others):
            yield goal


def _proved(board: Board, rules: tuple[str, ...], max_chain: int | None = None) -> set[str]:
    moves = Prover(board, rules, max_chain, max_depth=1).moves()
    return {board.grid.names[square] for move in moves for square, _ in move.findings}


def _features(proof: Proof, rule: str) -> bool:
    used = [step.rule for step in proof if isinstance(step, Deduce | Conclude)]
    # A case that ends in a contradiction is a what-if in disguise.
    barred = (Derive, Contradiction) if rule == "either-way" else (Derive,)
    return (
        (used[-1] == rule if rule in ("done", "full") else used.count(rule) == 1)
        and set(used) <= {rule, "done", "full"}
        and not any(isinstance(step, barred) for step in proof)
    )
