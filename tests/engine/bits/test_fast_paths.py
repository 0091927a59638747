"""Each whole-board fast path, against the board's facts or the search that starts from them."""

from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import engine
from engine.bits.bitboard import bitboard_of
from engine.bits.closure import Play
from engine.bits.fillings import falls_to_chains
from engine.bits.lanes import lanes_of
from engine.bits.pairs import simplified
from engine.bits.tallies import Tallies, what_ifs_finish
from engine.dealing.sunflowers.garden import Garden
from engine.facts import facts_of
from engine.grid import Grid, grid_of, square_position
from engine.kernel.facts import Fact
from engine.search import finishes
from engine.solving import forced
from tests.oracles import brute_force, small_boards
from tests.oracles import facts_of as oracle_facts

PAIRS = ("done", "full", "subset", "overlap")
RULE_SETS = st.sampled_from([PAIRS[:2], PAIRS[:3], PAIRS])
SIDE = st.integers(1, 7)


def left_by(board, rules, **limits):
    return set(engine.check(board, engine.prove(board, rules, **limits)).board.hidden)


@st.composite
def layouts(draw):
    """A bitboard, its mines, and some of its safe squares."""
    bits = bitboard_of(draw(SIDE), draw(SIDE))
    random = draw(st.randoms(use_true_random=True))
    one, two, three = (random.getrandbits(64) & bits.everything for _ in range(3))
    return bits, one & two, three & ~(one & two)


@given(small_boards())
def test_the_listing_is_the_oracles(board):
    assert {
        name: (set(squares), mines) for name, (squares, mines) in facts_of(board).items()
    } == oracle_facts(board)


@given(SIDE, SIDE, st.booleans(), st.data())
def test_shifts_find_the_grids_neighbours(width, height, lined, data):
    lanes = lanes_of(width, width if lined else height, lined)
    grid, lane = lanes.grid, {name: lane for lane, name in enumerate(lanes.names)}
    chosen = data.draw(st.sets(st.sampled_from(grid.names)))
    mask = lanes.mask(map(lane.get, chosen))
    counts, listed = lanes.unpack(lanes.around(mask)), lanes.neighbours_in(mask)
    assert lanes.fits
    assert set(lanes.named(lanes.near(mask) & lanes.squares)) == chosen.union(*map(grid.neighbours, chosen))
    for name in grid.names:
        near = chosen.intersection(grid.neighbours(name))
        assert counts[lane[name]] == len(near) + (name in chosen)
        assert {lanes.names[lane[name] + offset] for offset in lanes.offsets_in[listed[lane[name]]]} == near


@given(layouts())
def test_a_bitboard_writes_the_numbers_that_the_grid_gives(layout):
    bits, mines, shown = layout
    board = bits.board(mines, shown)
    assert {name: int(board[name]) for name in bits.named(shown)} == {
        name: len(bits.named(mines).intersection(board.grid.neighbours(name))) for name in bits.named(shown)
    }


@given(small_boards(most_hidden=16))
def test_tallies_settle_what_done_and_full_do(board):
    board = replace(board, total=None)
    tallies = Tallies.of(board)
    assert tallies.settle()
    assert set(tallies.lanes.named(tallies.hidden)) == left_by(board, "done full")


@given(layouts())
def test_pairs_settle_what_subset_and_overlap_do(layout):
    board = Garden(*layout, PAIRS).board()
    tallies = simplified(Tallies.of(board))
    verdict = engine.check(board, engine.prove(board, PAIRS))
    assert set(tallies.lanes.named(tallies.hidden)) == set(verdict.board.hidden)
    assert set(tallies.lanes.named(tallies.mines)) == verdict.mines


@given(layouts(), RULE_SETS)
def test_a_garden_goes_as_far_as_the_prover(layout, rules):
    garden = Garden(*layout, rules)
    assert garden.bits.named(garden.out_of_reach(garden.bits.everything)) == left_by(garden.board(), rules)


@given(layouts(), RULE_SETS)
def test_a_game_in_which_squares_open_goes_as_far_as_the_prover(layout, rules):
    bits, mines, shown = layout
    play, board = Play(bits, mines, shown, rules), bits.board(mines, shown)
    if play.advance():
        assert finishes(board, rules)
    else:
        assert bits.named(play.undecided) == left_by(replace(board, total=None), rules)


@given(small_boards(most_hidden=9), st.integers(1, 3))
def test_the_screens_for_what_ifs_agree_with_the_prover(board, steps):
    board = replace(board, total=None)
    mines, hidden = brute_force(board)[0], board.hidden
    proved = finishes(board, "done full what-if", max_chain=len(board.cells), max_depth=1)
    assert what_ifs_finish(board, [square_position(name) for name in mines]) == proved

    def as_bits(squares):
        return sum(1 << place for place, name in enumerate(hidden) if name in squares)

    facts = [as_bits(fact.squares) for fact in facts_of(board).values()]
    falls = falls_to_chains(facts, len(hidden), as_bits(mines), steps)
    assert falls == finishes(board, "done full what-if", max_chain=steps, max_depth=1)


@pytest.fixture
def hexagons(monkeypatch):
    square = Grid.neighbours

    def neighbours(grid, name):
        x, y = square_position(name)
        lost = {(x - 1, y - 1), (x + 1, y + 1)}
        return tuple(near for near in square(grid, name) if square_position(near) not in lost)

    monkeypatch.setattr(Grid, "neighbours", neighbours)
    bitboard_of.cache_clear()


@pytest.mark.parametrize("total", [None, 3])
@pytest.mark.parametrize("side", [4, 60])
def test_on_another_grid_the_solver_follows_the_facts(hexagons, total, side):
    rows = [row.ljust(side, "-") for row in ("....", ".21.", "....")] + ["-" * side] * (side - 3)
    board = engine.Board(side, side, "".join(rows), total)
    assert facts_of(board)["B2"] == Fact(("B1", "C1", "A2", "C2", "A3", "B3"), 2)
    tried = (
        {name for name, bit in zip(board.hidden, bits, strict=True) if bit}
        for bits in product((0, 1), repeat=10)
    )
    facts = facts_of(board).values()
    fitting = [mines for mines in tried if all(len(mines.intersection(f.squares)) == f.mines for f in facts)]
    odds = {name: sum(name in mines for mines in fitting) / len(fitting) for name in board.hidden}
    assert engine.probabilities(board) == odds
    assert set(engine.solutions(board, limit=None)) == set(map(frozenset, fitting))
    assert engine.solutions(board, limit=1)[0] in fitting
    assert forced(board) == {name: bool(chance) for name, chance in odds.items() if chance in (0, 1)}
    assert engine.check(board, engine.prove(board)).ok
    assert grid_of(side, side).around(side + 1) == [1, 2, side, side + 2, 2 * side, 2 * side + 1]


@pytest.mark.parametrize("deal", [engine.sweeper, engine.sudomine, engine.sunflowers])
def test_on_another_grid_the_dealers_stop(hexagons, deal):
    with pytest.raises(NotImplementedError):
        deal()
