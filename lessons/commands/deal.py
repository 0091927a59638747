"""`gridproof deal GAME`: print a fresh board as board text, with its seed in a comment."""

import argparse
import re
from dataclasses import asdict

import engine
from engine.dealing.sweeper.dealer import DEFAULT_RULES, METHODS
from engine.grading.scale import TIERS


def arguments(parser: argparse.ArgumentParser) -> None:
    games = parser.add_subparsers(required=True, metavar="GAME", dest="game")

    sweeper = games.add_parser("sweeper", help="Minesweeper that needs no guess")
    sweeper.add_argument("--size", type=_size, default=(9, 9), help="WIDTHxHEIGHT (default: 9x9)")
    sweeper.add_argument("--mines", type=int, help="default: one square in eight")
    sweeper.add_argument(
        "--rules", default=DEFAULT_RULES, help="what may be needed (default: done,full,subset)"
    )
    sweeper.add_argument("--start", metavar="SQUARE", help="the first square (default: the middle)")
    sweeper.add_argument("--method", choices=METHODS, default="repair", help="reject is slower, and unbiased")
    sweeper.add_argument("--no-layout", action="store_true", help="print only what a player sees")
    sweeper.set_defaults(deal=_sweeper)

    sudomine = games.add_parser("sudomine", help="as many mines in every row and column")
    sudomine.add_argument("tier", nargs="?", default="survey", help=", ".join(engine.SUDOMINE_TIERS))
    sudomine.add_argument("--size", type=int, help="squares a side")
    sudomine.add_argument("--per-line", type=int, help="mines in each row and column")
    sudomine.add_argument("--handed-back", type=int, help="spare clues: the more, the easier")
    sudomine.set_defaults(
        deal=lambda o: engine.sudomine(
            o.tier, o.seed, size=o.size, per_line=o.per_line, handed_back=o.handed_back
        )
    )

    sunflowers = games.add_parser("sunflowers", help="numbers alone, graded")
    sunflowers.add_argument("tier", nargs="?", default="easy", help=", ".join(TIERS))
    sunflowers.add_argument("--size", type=int, default=10, help="squares a side (default: 10)")
    sunflowers.set_defaults(deal=lambda o: engine.sunflowers(o.tier, size=o.size, seed=o.seed))

    for game in sweeper, sudomine, sunflowers:
        game.add_argument("--seed", type=_seed, help="a number or a word: the same one deals the same board")
        game.add_argument("--report", action="store_true", help="add what the generator did, as comments")


def run(options: argparse.Namespace) -> int:
    puzzle = options.deal(options)
    print(f"# {puzzle.game}, seed {puzzle.seed!r}" + ("" if puzzle.exact else ", closest match to the tier"))
    for name, value in asdict(puzzle.report).items() if options.report else ():
        if isinstance(value, dict):
            value = ", ".join(f"{count} {what}" for what, count in value.items() if count) or "none"
        print(f"# {name.replace('_', ' ')}: {value}")
    print(puzzle.board.visible() if getattr(options, "no_layout", False) else puzzle.board)
    return 0


def _sweeper(options: argparse.Namespace) -> engine.Puzzle:
    width, height = options.size
    mines = width * height // 8 if options.mines is None else options.mines
    return engine.sweeper(
        width, height, mines, options.seed, options.rules, start=options.start, method=options.method
    )


def _size(text: str) -> tuple[int, int]:
    size = re.fullmatch(r"([0-9]+)(?:[x×]([0-9]+))?", text.lower())
    if not size:
        raise argparse.ArgumentTypeError(f"write a size as 30x16, not {text!r}")
    return int(size[1]), int(size[2] or size[1])


def _seed(text: str) -> int | str:
    return int(text) if re.fullmatch(r"-?[0-9]+", text) else text
