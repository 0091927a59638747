from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pysat.solvers import Minicard

import engine
from engine import Board
from engine.kernel.rules import RULES
from engine.kernel.steps import with_depths
from engine.search import finishes
from tests.oracles import brute_force, facts_of, small_boards
from tests.slow_prover import left_undecided

DIRECT = ("done", "full", "subset", "overlap")
NESTED = Board.parse("mines: 10\nper-line: 2\n.....\n.....\n.....\n2...2\n1....")
DERIVED = Board.parse("1...\n.4..\n.5..\n..43\n2...")

some_rules = st.sets(st.sampled_from(RULES))


def replayed(board, proof, rules=None):
    verdict = engine.check(board, str(proof), rules)
    assert verdict.ok, f"{board}\n{proof}\n{verdict.problems[0]}"
    return verdict


def depth_of(proof):
    return max((depth for depth, _ in with_depths(proof)), default=0)


def scattered(seed, width=9, height=8):
    """Numbers here and there, which is far harder than a position from play."""
    random, grid = Random(seed), Board(width, height, "." * (width * height)).grid
    mines = [random.random() < 0.3 for _ in grid.names]
    cells = "".join(
        str(sum(mines[near] for near in grid.around(index))) if not mine and random.random() < 0.4 else "."
        for index, mine in enumerate(mines)
    )
    return Board(width, height, cells, sum(mines) if seed % 2 else None)


def forced_by_sat(board):
    number = {name: index + 1 for index, name in enumerate(board.hidden)}
    with Minicard() as solver:
        for squares, mines in facts_of(board).values():
            hidden = [number[name] for name in squares if name in number]
            solver.add_atmost(hidden, mines)
            solver.add_atmost([-square for square in hidden], len(hidden) - mines)
        return (
            {name for name in number if not solver.solve([number[name]])},
            {name for name in number if not solver.solve([-number[name]])},
        )


def test_a_small_proof_reads_as_a_person_would_write_it():
    assert str(engine.prove(Board.parse(". . .\n1 2 1"))).splitlines() == [
        "C1 mine by subset A2=1, B2=2",
        "B1 safe by done C2=1",
        "A1 mine by full A2=1",
    ]


@settings(max_examples=300)
@given(small_boards(), st.sampled_from([None, ["what-if"], ["either-way"], ["done", "what-if", "count"]]))
def test_with_a_supposition_allowed_it_proves_just_what_is_forced(board, rules):
    layouts = brute_force(board)
    verdict = replayed(board, engine.prove(board, rules), rules)
    assert verdict.mines == {name for name in board.hidden if all(name in mines for mines in layouts)}
    assert verdict.safe == {name for name in board.hidden if not any(name in mines for mines in layouts)}


@pytest.mark.parametrize("seed", range(30))
def test_it_agrees_with_a_sat_solver_on_larger_boards(seed):
    board = scattered(seed, 7, 6) if seed % 2 else scattered(seed)
    verdict = replayed(board, engine.prove(board))
    assert (verdict.safe, verdict.mines) == forced_by_sat(board)


@pytest.mark.parametrize("seed", range(12))
def test_the_fewest_mines_that_fit_force_every_far_square(seed):
    board = scattered(2 * seed + 1)
    while engine.solutions(fewer := replace(board, total=board.total - 1), limit=1):
        board = fewer
    verdict = replayed(board, engine.prove(board))
    assert not any(chance in (0, 1) for chance in engine.probabilities(verdict.board, exact=True).values())


@settings(max_examples=300)
@given(
    st.booleans().flatmap(lambda layout: small_boards(with_layout=layout, most_hidden=14)),
    some_rules,
    st.sampled_from([None, 0, 2, 8]),
    st.sampled_from([None, 0, 1, 2]),
)
def test_any_limits_are_kept(board, rules, max_chain, max_depth):
    proof = engine.prove(board, rules, max_chain, max_depth)
    verdict = replayed(board, proof, rules)
    assert finishes(board, rules, max_chain, max_depth) == (not verdict.board.hidden)
    assert max_depth is None or depth_of(proof) <= max_depth
    steps = 0
    for depth, step in with_depths(proof):
        steps = steps + hasattr(step, "premises") if depth else 0
        assert max_chain is None or steps <= max_chain


@settings(max_examples=200)
@given(small_boards(most_hidden=14), st.sets(st.sampled_from(DIRECT), min_size=1))
def test_no_line_of_the_direct_rules_is_missed(board, rules):
    after = replayed(board, engine.prove(board, rules), rules).board
    facts = list(facts_of(after))
    cited = {1: facts, 2: [f"{one}, {other}" for one in facts for other in facts if one < other]}
    for rule in rules:
        for premises in cited[1 if rule in ("done", "full") else 2][:40]:
            for value in ("safe", "mine"):
                verdict = engine.check(after, f"rest {value} by {rule} {premises}")
                assert not verdict.safe | verdict.mines


@pytest.mark.parametrize("seed", range(0, 60, 2))
def test_short_chains_are_searched_in_full(seed):
    board, rules = scattered(seed), (*DIRECT, "what-if")
    verdict = replayed(board, engine.prove(board, rules, max_chain=3))
    assert set(verdict.board.hidden) == left_undecided(board, rules, 3)


@pytest.mark.parametrize("seed", range(4))
def test_each_step_is_the_simplest_on_offer_and_chains_are_trimmed(seed):
    board = engine.sunflowers("extreme", 8, seed).board
    rules = (*DIRECT, "what-if")
    proof = engine.prove(board, rules)
    lines, start = str(proof).splitlines(), 0
    for index, (depth, step) in enumerate(with_depths(proof)):
        if depth:
            assert not engine.check(board, "\n".join(lines[:index] + lines[index + 1 :])).ok
        elif hasattr(step, "rule"):
            before = engine.check(board, "\n".join(lines[:start])).board
            simpler = rules[: rules.index(step.rule)] if step.rule != "full" else ()
            assert left_undecided(before, simpler) == set(before.hidden)
            start = index + 1


def test_the_total_is_used_by_count():
    board = Board.parse("mines: 4\n.2.1.\n..3.2\n.2...")
    assert not engine.prove(board, DIRECT)
    assert str(engine.prove(board)).startswith("A1, C1 safe by count E2=2, B3=2 in total\n")


def test_derived_facts_come_with_count():
    assert not engine.prove(DERIVED, DIRECT)
    assert str(engine.prove(DERIVED)).splitlines() == [
        "fact p: 1 mine in B4, B5 by subset D4=3, C4=4",
        "A4 mine by subset fact p, A5=2",
    ]


def test_it_nests_only_when_it_must():
    proof = engine.prove(NESTED)
    assert depth_of(proof) == 2
    assert replayed(NESTED, proof).safe == {"C1", "C2"}
    assert not engine.prove(NESTED, max_depth=1)


def test_running_out_of_budget_is_never_an_answer():
    with pytest.raises(engine.OutOfBudget):
        engine.prove(NESTED, budget=10)


def test_squares_open_only_with_a_layout():
    board = Board.parse("0 . . .\nlayout:\n. . . *")
    assert replayed(board, engine.prove(board)).mines == {"D1"}
    assert str(engine.prove(board.visible())) == str(engine.next_steps(board)) == "B1 safe by done A1=0"


def test_the_layout_is_no_reason():
    assert not engine.prove(Board.parse(". 1 .\nlayout:\n* . ."))


@pytest.mark.parametrize(
    "text", ["2 .", "1 . 0", "mines: 3\n. .", "per-line: 1\n...\n...", "mines: 1\n.1..1."]
)
@pytest.mark.parametrize("rules", [None, (), ["done"], ["what-if"]])
def test_an_impossible_board_is_refused_whatever_the_rules(text, rules):
    with pytest.raises(engine.BoardError, match="impossible"):
        engine.prove(Board.parse(text), rules)


@pytest.mark.parametrize("limits", [{"rules": ["guess"]}, {"max_chain": -1}, {"max_depth": "2"}])
def test_bad_limits_are_named(limits):
    with pytest.raises(engine.InputError, match=r"guess|max_"):
        engine.prove(DERIVED, **limits)


def test_long_claims_and_counts_fit_on_their_lines():
    rows = ["1.-" * 100, ".--" * 100, "---" * 100] * 25 + ["." * 300] * 20
    board = Board(300, len(rows), "".join(rows), total=2500)
    assert len(replayed(board, engine.prove(board)).safe) == 6000
    assert "AA90" in replayed(board, engine.prove_square(board, "AA90")).safe


def test_a_board_of_many_suppositions_is_proved_whole():
    tile = engine.sunflowers("insane", 8, 1).board
    rows = [(tile.cells[y * 8 : y * 8 + 8] + "-") * 8 for y in range(8)] + ["-" * 72]
    board = Board(72, 72, "".join(rows) * 8)
    assert not replayed(board, engine.prove(board)).board.hidden


@given(small_boards(), some_rules)
def test_next_steps_is_the_first_move_of_the_proof(board, rules):
    first, whole = engine.next_steps(board, rules), engine.prove(board, rules)
    assert first.steps == whole.steps[: len(first)]
    assert bool(first) == bool(whole)


def test_next_steps_avoids_names_in_use():
    assert str(engine.next_steps(DERIVED, taken=["fact p"])).startswith("fact q: ")
