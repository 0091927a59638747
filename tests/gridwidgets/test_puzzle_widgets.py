import ipywidgets
import pytest

import engine
from gridwidgets import Sudomine, Sunflowers
from tests.gridwidgets.pages import Page, synced


def win(widget):
    widget.mark(widget.marks, "none")
    widget.mark(engine.solutions(widget.board)[0], "mine")
    assert widget.finished


def test_a_seed_gives_the_engines_board_and_a_steady_repr():
    assert Sudomine("Deep cut", seed=1).board == engine.sudomine("deep-cut", seed=1).board
    assert Sunflowers("hard", seed=1, size=8).board == engine.sunflowers("hard", size=8, seed=1).board
    assert Sunflowers(42).board == Sunflowers("42").board == engine.numbered_puzzle(42).board
    assert Sunflowers("daily").board == engine.daily_puzzle().board
    assert Sunflowers("Daily Master").board == engine.daily_master().board
    widgets = Sudomine("seam", seed=1), Sudomine(), Sunflowers("easy"), Sunflowers(42), Sunflowers("daily")
    assert list(map(repr, widgets)) == [
        "<Sudomine: seam, seed 1>",
        "<Sudomine>",
        "<Sunflowers: easy>",
        "<Sunflowers: No. 42>",
        "<Sunflowers: Daily Puzzle>",
    ]


@pytest.mark.parametrize("game", [Sudomine, Sunflowers])
def test_any_board_with_one_solution_can_be_played(game):
    widget = game(". . .\n1 2 1")
    win(widget)
    assert widget.best_times == []
    with pytest.raises(engine.BoardError, match="more than one solution"):
        game(". .\n1 1")
    with pytest.raises(engine.InputError, match="Choose from"):
        game("medum")


@pytest.mark.parametrize("game", [Sudomine, Sunflowers])
def test_the_solution_plays_no_part_in_what_is_synced(game):
    honest, misled = (game(seed=3, save=False) for _ in range(2))
    misled.game._mines = frozenset(misled.board.hidden) - honest.game._mines
    for widget in (honest, misled):
        widget.game.clock._now = lambda: 0.0
        widget.mark(widget.board.hidden[:5], "safe")
        widget.mark(widget.board.hidden[5:9], "mine" if game is Sudomine else "maybe-mine")
        for _ in range(3):
            widget.why()
    assert synced(honest) == synced(misled)


def test_each_tier_keeps_its_unfinished_game():
    page = Page(Sudomine("seam"))
    seam, square = page.widget.board, page.widget.board.hidden[0]
    page.send("tap", square=square)
    assert page.send("deal", tier="survey", resume=True)["board"]["width"] == 5
    page.send("deal", tier="seam", resume=True)
    for widget in (page.widget, Sudomine(), Sudomine("seam")):
        assert (widget.board, widget.marks) == (seam, {square: "mine"})
    win(page.widget)
    assert Sudomine("seam").marks == {}


def test_best_times_are_kept_by_tier_from_runs_without_help():
    for seed, help_ in enumerate([None, "why", "reveal", None]):
        widget = Sudomine("survey", seed=seed)
        if help_:
            getattr(widget, help_)()
        win(widget)
    widget.start_again()
    win(widget)
    assert (len(Sudomine("survey").best_times), Sudomine("seam").best_times) == (2, [])


def test_options_last_but_one_given_in_a_cell_does_not():
    Sunflowers(seed=1, timer=False).set_option("dark", True)
    assert Sunflowers(seed=2).options == {"timer": True, "highlight": False, "dark": True}


def test_the_sliders_reach_the_dealer_and_a_closest_match_is_flagged():
    page = Page(Sunflowers(seed=1))
    assert page.send("deal", tier="medium", seed=1, minimums={"subset": 4})["exact"]
    assert page.widget.grade.steps["subset"] >= 4
    assert not page.send("deal", tier="medium", size=6, seed=1, minimums={"subset": 40})["exact"]


def test_an_unknown_number_is_a_notice():
    assert "5999" in Page(Sunflowers(seed=1)).send("open_number", number=7000)["link"]["notice"]


def test_a_notebook_observes_moves_and_lays_games_out():
    widget, seen = Sudomine(seed=1), []
    widget.on_change(lambda changed: seen.append(changed.marks))
    square = widget.board.hidden[0]
    widget.tap(square.lower())
    Page(widget).send("undo")
    assert seen == [{square: "mine"}, {}]
    assert ipywidgets.HBox([widget]).get_state()["children"] == [f"IPY_MODEL_{widget.model_id}"]


@pytest.mark.parametrize("game", [Sudomine, Sunflowers])
def test_undo_passes_over_a_square_that_was_locked_since(game):
    widget = game(seed=1)
    first, wrong = [name for name in widget.board.hidden if name not in engine.solutions(widget.board)[0]][:2]
    widget.mark(first, "safe")
    widget.tap(wrong)
    widget.reveal() if game is Sudomine else widget.tap(wrong)
    widget.undo()
    assert (widget.marks, widget.scene()["canUndo"]) == ({wrong: "safe"}, False)


def test_a_step_from_why_costs_what_a_reveal_does_and_proving_afterwards_is_free():
    widget = Sudomine(seed=1)
    widget.game.clock._now = lambda: 0.0
    for _ in range(3):
        widget.why()
    widget.take_hint()
    win(widget)
    widget.set_proof_mode()
    widget.hint()
    assert widget.points == Sudomine(seed=1).points == 140
