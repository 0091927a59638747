"""puzz.link addresses, and the .mine and .mbf files of Minesweeper programs (docs/formats.md)."""

import re

from engine.board import Board
from engine.errors import BoardError
from engine.grid import square_name
from engine.view import HIDDEN, MINE, NUMBERS, SAFE, check_size

MAX_MBF_BYTES = 4 + 2 * 0xFFFF
PUZZLINK = re.compile(r"/p(?:\.html)?\?([^\s\"'`<>]*)", re.IGNORECASE)
MINE_HEADING = re.compile(
    r"^[ \t\"',;]*([0-9]{1,6}) ?[x×] ?([0-9]{1,6}) ?[x×] ?([0-9]{1,6})[ \t\r\"',;]*$",
    re.IGNORECASE | re.MULTILINE,
)
# A player's flag is a hunch, so its square is as hidden as any other.
_HIDDEN_MARKS = str.maketrans("HhFf?", HIDDEN * 5)


def read_puzzlink(address: re.Match[str]) -> Board:
    kind, _, rest = address[1].lower().partition("/")
    if kind not in ("mines", "mines_edit"):
        raise BoardError(
            f"This address is of a “{kind[:30]}” puzzle. Only those that start p?mines/ can be read."
        )
    found = re.fullmatch(r"([0-9]{1,6})/([0-9]{1,6})(?:/([^/]*)/?)?", rest.rstrip(",;"))
    if not found:
        raise BoardError("A puzz.link address ends in p?mines/COLUMNS/ROWS/SQUARES.")
    width, height, body = int(found[1]), int(found[2]), found[3] or ""
    check_size(width, height)
    if stray := re.search(r"[^0-8.g-z]", body):
        raise BoardError(
            f"The address has {stray[0]!r} among its squares, where only 0-8, . and g-z can stand."
        )
    runs = {letter: HIDDEN * length for length, letter in enumerate("ghijklmnopqrstuvwxyz", start=1)}
    meanings = runs | {".": SAFE} | {number: number for number in NUMBERS}
    cells = "".join(map(meanings.__getitem__, body[: width * height + 1]))
    if len(cells) > width * height:
        raise BoardError(f"The address has more squares than fit on its {width}×{height} board.")
    return Board(width, height, cells.ljust(width * height, HIDDEN))


def read_mine(heading: re.Match[str]) -> Board:
    width, height, mines = map(int, heading.groups())
    check_size(width, height)
    text = heading.string
    # Words keep their letters, so that a comment still reads as one.
    rows = re.sub(r"(?m)^[^#\n]*", lambda row: row[0].translate(_HIDDEN_MARKS), text[heading.end() :])
    board = Board.parse(f"{text[: heading.start()]}mines: {mines}{rows}")
    if (board.width, board.height) != (width, height):
        raise BoardError(
            f"The heading says {width}×{height}, but the rows make {board.width}×{board.height}."
        )
    return board


def read_mbf(data: bytes) -> Board:
    if len(data) < 4:
        raise BoardError(
            "An .mbf file starts with four bytes, for its size and mines, and this one is shorter."
        )
    if len(data) > MAX_MBF_BYTES:
        raise BoardError("This is longer than any .mbf file can be.")
    width, height, mines = data[0], data[1], int.from_bytes(data[2:4])
    check_size(width, height)
    if len(data) != 4 + 2 * mines:
        raise BoardError(
            f"An .mbf file with {mines} mines has {4 + 2 * mines} bytes, and this one has {len(data)}."
        )
    layout = [HIDDEN] * (width * height)
    for x, y in zip(data[4::2], data[5::2], strict=True):
        if x >= width or y >= height:
            raise BoardError(
                f"The file has a mine at {square_name(x, y)}, outside its {width}×{height} board."
            )
        if layout[y * width + x] == MINE:
            raise BoardError(f"The file has two mines at {square_name(x, y)}.")
        layout[y * width + x] = MINE
    return Board(width, height, HIDDEN * len(layout), mines, None, "".join(layout))
