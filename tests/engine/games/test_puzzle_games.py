import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import engine
from engine.games.best_times import BestTimes, Run
from engine.games.clock import LONGEST_THOUGHT
from engine.games.puzzle_game import MARKS
from engine.games.sudomine_game import SudomineGame, points_for
from engine.games.sunflowers_game import SunflowersGame

SEAM = engine.sudomine("seam", seed=1)
MINES = sorted(SEAM.solution)
SAFE = [name for name in SEAM.board.hidden if name not in SEAM.solution]
# Flowers at A1, C1 and F1.
BED = engine.Board.parse(". . . . . .\n1 2 1 1 1 1\n. . . 0 . .\n0 0 . . . 0")


class Time:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.mark.parametrize(
    ("text", "message"),
    [(". .\n1 1", "more than one solution: A1"), (". 2", "no solution"), ("0 0", "nothing to play")],
)
def test_only_a_board_with_one_solution_can_be_played(text, message):
    with pytest.raises(engine.BoardError, match=message):
        SudomineGame(engine.Board.parse(text))


@pytest.mark.parametrize(
    ("first", "cycle"), [("mine", ["mine", "safe", None]), ("safe", ["safe", "mine", None])]
)
def test_a_tap_cycles(first, cycle):
    game, seen = SudomineGame(SEAM.board), []
    for _ in cycle:
        game.tap(SAFE[0], first)
        seen.append(game.marks.get(SAFE[0]))
    assert seen == cycle


def test_tallies_count_marks_whether_right_or_wrong():
    game = SudomineGame(SEAM.board)
    game.mark(SAFE, "mine")
    rows, columns = game.tallies()
    assert rows == [sum(name[1] == row for name in SAFE) for row in "123456"]
    assert columns == [sum(name[0] == column for name in SAFE) for column in "ABCDEF"]


def test_a_win_needs_every_mine_and_no_other():
    game = SudomineGame(SEAM.board)
    game.mark([*MINES, SAFE[0]], "mine")
    assert game.status == "playing"
    game.tap(SAFE[0])
    assert (game.status, game.sets_best_time) == ("won", True)
    game.tap(MINES[0])
    game.undo()
    assert game.marks[MINES[0]] == "mine"


def test_a_board_without_mines_is_not_won_by_doing_nothing():
    game = SunflowersGame(engine.Board.parse(". 0 ."))
    game.tap("A1")
    assert game.status == "playing"
    game.tap("C1")
    assert game.status == "won"


def test_a_reveal_mends_a_wrong_mark_first_and_locks_it():
    game = SudomineGame(SEAM.board)
    game.tap(SAFE[0])
    game.reveal()
    game.tap(SAFE[0])
    game.undo()
    game.start_again()
    assert (game.marks, game.reveals) == ({SAFE[0]: "safe"}, 1)
    game.mark(MINES, "mine")
    assert (game.status, game.sets_best_time) == ("won", False)


def test_points():
    assert [points_for("seam", 180, reveals) for reveals in range(5)] == [375, 263, 150, 38, 0]
    assert points_for("survey", 90, 0) < points_for("seam", 90, 0) < points_for("deep-cut", 90, 0)
    assert points_for("seam", 30, 0) > points_for("seam", 300, 0)


def test_the_clock_starts_at_the_first_move_and_skips_absences():
    time = Time()
    game = SudomineGame(SEAM.board, now=time)
    for time.now in (1000, 1010, 90_000):
        game.tap(SAFE[0])
    assert game.clock.seconds == 10 + LONGEST_THOUGHT
    game.clock.stop()
    time.now += 50
    game.mark(MINES, "mine")
    time.now += 50
    assert game.clock.seconds + game.clock.since_tick == 10 + LONGEST_THOUGHT


def test_a_time_may_be_saved_as_a_whole_number():
    game = SudomineGame(SEAM.board)
    game.restore(game.record() | {"seconds": 12})
    assert game.clock.seconds == 12


def test_best_times_keep_five_and_each_board_once():
    best = BestTimes()
    for seconds in (9.0, 3.0, 7.0, 1.0, 8.0, 5.0):
        best.add("seam", Run(seconds, f"board {seconds}"))
    best.add("seam", Run(0.5, "board 7.0"))
    assert ([run.seconds for run in best.of("seam")], best.of("survey")) == ([1, 3, 5, 7, 8], [])


def test_a_wrong_flower_costs_one_life_a_gesture_which_undo_does_not_return():
    game = SunflowersGame(BED)
    game.mark("A1 B1 D1", "mine")
    assert (game.lives, game.marks) == (2, {"A1": "mine", "B1": "safe", "D1": "safe"})
    game.undo()
    game.mark("B1", "mine")
    assert (game.lives, game.marks) == (2, {"B1": "safe", "D1": "safe"})


def test_three_wrong_flowers_lose_and_a_second_try_sets_no_best_time():
    game = SunflowersGame(BED)
    for name in ("B1", "D1", "E1", "A1"):
        game.mark(name, "mine")
    assert (game.status, game.lives, "A1" in game.marks) == ("lost", 0, False)
    game.start_again()
    game.mark("A1 C1 F1", "mine")
    assert (game.status, game.lives, game.sets_best_time) == ("won", 3, False)


def test_pencil_marks_cost_nothing_and_win_nothing():
    game = SunflowersGame(BED)
    game.mark(BED.hidden, "maybe-mine")
    assert (game.lives, game.status, game.values) == (3, "playing", {})


def test_a_number_fades_by_the_marks_even_wrong_ones_and_a_tap_fills_it():
    game = SunflowersGame(BED)
    assert {name for name, ring in game.rings().items() if ring.filling} == {"D3", "A4", "B4", "F4"}
    game.tap("A4")
    game.tap("A1")
    assert game.rings()["A2"].filling == "mine"
    game.tap("A2")
    assert (game.lives, game.wilted) == (2, {"B1"})
    assert game.rings()["A4"].is_finished


def test_a_drag_undoes_as_one():
    game = SunflowersGame(BED)
    game.tap("F3")
    for joined, name in enumerate(["A3", "B3", "C3"]):
        game.mark(name, "safe", joined=bool(joined))
    game.undo()
    assert game.marks == {"F3": "safe"}


@pytest.mark.parametrize("tier", ["survey", "seam", "deep-cut"])
def test_asking_why_in_three_steps_solves_the_puzzle_by_checked_lines(tier):
    puzzle = engine.sudomine(tier, seed=2)
    game, lines = SudomineGame(puzzle.board), []
    while game.status == "playing":
        for step in (1, 2, 3):
            game.hint()
            assert (len(game.why.hints), bool(game.why.lines)) == (step, step == 3)
        lines += [line.typed for line in game.why.lines]
        game.take_hint()
    verdict = engine.check(puzzle.board, "\n".join(lines))
    assert (verdict.ok, verdict.mines, game.sets_best_time) == (True, puzzle.solution, False)


def test_why_never_builds_on_wrong_marks():
    clean, misled = SudomineGame(SEAM.board), SudomineGame(SEAM.board)
    misled.mark(SAFE, "mine")
    misled.mark(MINES, "safe")
    for game in (clean, misled) * 3:
        game.hint()
    assert misled.why.lines == clean.why.lines
    assert "disagrees" in misled.why.hints[-1].text


def test_in_proof_mode_marks_are_hunches_and_only_a_whole_proof_wins():
    game = SudomineGame(SEAM.board)
    game.tap(MINES[0])
    game.set_proof_mode(True)
    assert game.marks == {MINES[0]: "maybe-mine"}
    with pytest.raises(engine.InputError, match="needs its reason"):
        game.tap(MINES[1])
    for step in SEAM.proof:
        assert game.status == "playing"
        game.proof.add(str(step))
        game.note_move()
    assert (game.status, game.sets_best_time) == ("won", True)


MOVES = st.one_of(
    st.tuples(st.just("tap"), st.sampled_from(BED.grid.names)),
    st.tuples(st.just("mark"), st.lists(st.sampled_from(BED.grid.names), max_size=4), st.sampled_from(MARKS)),
    st.tuples(st.sampled_from(["undo", "hint", "take_hint", "start_again"])),
)


@given(st.lists(MOVES, max_size=20))
def test_any_game_keeps_only_true_flowers_and_comes_back_as_it_was_left(moves):
    game, copy = SunflowersGame(BED), SunflowersGame(BED)
    for name, *args in moves:
        getattr(game, name)(*args)
    assert {name for name, mine in game.values.items() if mine} <= {"A1", "C1", "F1"}
    copy.restore(json.loads(json.dumps(game.record())))
    assert copy.record() == game.record()
    game.undo()
    copy.undo()
    assert copy.marks == game.marks
