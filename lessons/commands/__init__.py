"""The `gridproof` command. Each subcommand is a module here, with `arguments` and `run`."""

import argparse
import io
import sys
from collections.abc import Sequence
from importlib import import_module

from engine import GridproofError

# A module is imported only when its command is called, so that each starts quickly.
COMMANDS = {
    "lab": "copy the course to a folder and open it in JupyterLab",
    "check": "check a proof against a board",
    "deal": "deal a board of Minesweeper, Sudomine or Sunflowers",
    "prove": "prove all that can be proved on a board, or one square",
    "grade": "tell how hard a board is",
    "site": "build the course as a static site that runs in the browser",
    "assign": "write a notebook for each learner, from an assignment and a roster",
    "mark": "mark the files that learners handed in",
    "worksheet": "make a worksheet and an answer key to print",
}

COULD_NOT_RUN = 2


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    # Verdicts use ✓ and ×, which the default encoding of a pipe on Windows lacks.
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")

    parser = argparse.ArgumentParser(prog="gridproof", description="Learn proof through Minesweeper puzzles.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if arguments[:1] == [name]:
            module = import_module(f"lessons.commands.{name}")
            module.arguments(command)
            command.set_defaults(run=module.run)
    options = parser.parse_args(arguments)
    try:
        return int(options.run(options))
    except (GridproofError, OSError) as error:
        print(f"gridproof {arguments[0]}: {error}", file=sys.stderr)
        return COULD_NOT_RUN
