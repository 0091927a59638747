"""One door for every format: work out what we were given, and read it."""

import os
import re
from pathlib import Path

from engine.board import Board
from engine.board_text import MAX_CHARACTERS
from engine.errors import BoardError, InputError
from engine.files import read_text
from engine.formats import outside, tatham
from engine.formats.opening import opened_at


def read(source: str | bytes | os.PathLike[str], *, start: str | None = None) -> Board:
    """A board from a file or from text: ours, a Tatham game ID, a puzz.link address, .mine or .mbf.

    Bytes are the contents of an .mbf file. `start` names a square to open, on a board that has a layout.
    """
    if isinstance(source, bytes):
        board = outside.read_mbf(source)
    elif isinstance(source, os.PathLike) or (isinstance(source, str) and _names_a_file(source)):
        board = _read_file(Path(os.path.expanduser(source)))
    elif isinstance(source, str):
        board = read_board_text(source)
    else:
        raise InputError(
            f"A board is read from text or from a file's name, not from {type(source).__name__}."
        )
    return board if start is None else opened_at(board, start)


def read_board_text(text: str) -> Board:
    """Any of the text formats. This never opens a file, so it suits text from someone else."""
    if len(text) > MAX_CHARACTERS:
        return Board.parse(text)
    text = "\n".join(text.removeprefix("\ufeff").splitlines())
    if heading := outside.MINE_HEADING.search(text):
        return outside.read_mine(heading)
    # A comment or a title may well say where a board of ours came from.
    if re.search(r"(?m)^[ \t\"',;|]*[.*-][0-8.* \t\"',;|-]*$", text):
        return Board.parse(text)
    plain = re.sub(
        r"%([0-7][0-9A-Fa-f])", lambda code: chr(int(code[1], 16)), re.sub(r"(?m)^[ \t]*#.*", "", text)
    )
    addresses, ids = list(outside.PUZZLINK.finditer(plain)), list(tatham.START.finditer(plain))
    if len(addresses) + len(ids) > 1:
        raise BoardError(f"This holds {len(addresses) + len(ids)} boards. Give one at a time.")
    if addresses:
        return outside.read_puzzlink(addresses[0])
    return tatham.read_game_id(ids[0]) if ids else Board.parse(text)


def _names_a_file(text: str) -> bool:
    """One line with a letter in it is no board, unless it is an ID, an address or a comment."""
    if "\n" in text or len(text) > 4000:
        return False
    if os.path.isfile(text):
        return True
    return bool(re.search(r"[^\W\d]", text)) and not (
        re.search(r"[#?%]|://|: ", text) or tatham.START.search(text)
    )


def _read_file(path: Path) -> Board:
    try:
        if path.suffix.lower() == ".mbf":
            with path.open("rb") as file:
                return outside.read_mbf(file.read(outside.MAX_MBF_BYTES + 1))
        return read_board_text(read_text(path))
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None
    except BoardError as error:
        raise BoardError(f"{path}: {error}") from None
