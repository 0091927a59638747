"""`gridproof assign ASSIGNMENT ROSTER`: a notebook for each learner, and a key for the teacher."""

import argparse

from lessons.classroom.assignments import assign


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("assignment", metavar="ASSIGNMENT", help="a TOML file with a title and exercises")
    parser.add_argument("roster", metavar="ROSTER", help="the class list, as CSV")
    parser.add_argument(
        "--out", metavar="FOLDER", help="where to write (default: a folder named after the title)"
    )


def run(options: argparse.Namespace) -> int:
    print(assign(options.assignment, options.roster, options.out))
    return 0
