"""`gridproof prove BOARD`: print a proof. Exit 0 if it is whole, and 1 if something is left undecided.

Everything else that is printed is a comment, so the output can go straight to `gridproof check`.
"""

import argparse

import engine
from engine import Board, phrases
from engine.view import MINE, SAFE
from lessons.commands.boards import add_board, read_board


def arguments(parser: argparse.ArgumentParser) -> None:
    add_board(parser)
    parser.add_argument("--rules", help="the rules to allow, such as done,full (default: all)")
    parser.add_argument("--square", help="prove only this square, or show that it is not forced")
    parser.add_argument("--prose", action="store_true", help="tell the proof in English")


def run(options: argparse.Namespace) -> int:
    board = read_board(options)
    try:
        proof = (
            engine.prove_square(board, options.square, options.rules)
            if options.square
            else engine.prove(board, options.rules)
        )
    except engine.NoSuchAnswer as error:
        print(f"# {error}")
        _show_two_layouts(board, options.square)
        return 1
    verdict = engine.check(board, str(proof), options.rules)
    if proof:
        print(verdict.prose() if options.prose else proof)
    if options.square:
        return 0
    if not (left := len(board.hidden) - len(verdict.safe) - len(verdict.mines)):
        print("# Every square is proved: this board needs no guess.")
        return 0
    print(f"# {phrases.plural(left, 'square')} left undecided.")
    if board.layout is not None and not board.cells.strip("."):
        print("# No square is open yet. Name the first one with --start.")
        return 1
    shown = {name: str(board.number_under(name)) if board.layout else SAFE for name in verdict.safe}
    _explain_the_rest(board.with_cells(shown | dict.fromkeys(verdict.mines, MINE)))
    return 1


def _explain_the_rest(board: Board) -> None:
    try:
        chances = engine.probabilities(board, exact=True)
    except engine.OutOfBudget:
        print("# The rest is too tangled to work out its odds.")
        return
    if certain := [name for name, chance in chances.items() if chance in (0, 1)]:
        print(f"# No guess is needed yet: other rules can prove {phrases.squares(certain)}.")
        return
    safest = min(chances, key=chances.__getitem__)
    print(
        f"# None of them is forced. The safest guess is {safest}, "
        f"a mine with chance {float(chances[safest]):.1%}."
    )


def _show_two_layouts(board: Board, name: str) -> None:
    try:
        layouts = engine.two_layouts(board, name)
    except engine.NoSuchAnswer:
        return
    for heading, mines in zip(("a mine", "safe"), layouts, strict=True):
        print(f"#\n# With {name.upper()} {heading} (M is a mine, o is none):")
        marks = {square: "M" if square in mines else "o" for square in board.hidden}
        cells = board.with_cells(marks).cells
        for y in range(board.height):
            print(f"# row {y + 1:<3}", *cells[y * board.width : (y + 1) * board.width])
