"""Game IDs of Mines, from Simon Tatham's Portable Puzzle Collection (docs/formats.md)."""

import re
from itertools import count

from engine.board import Board
from engine.errors import BoardError
from engine.formats.opening import opened_at
from engine.grid import square_name
from engine.view import HIDDEN, MINE, check_size

# The size, settings such as n99, and the sign that tells a layout from a seed.
START = re.compile(
    r"(?<![0-9a-z])([0-9]{1,9}) ?[x×] ?([0-9]{1,9})(?:n([0-9]{1,9}))?a?(?::|(#)(?=\w))", re.IGNORECASE
)
_LAYOUT = re.compile(r"(?:([0-9]{1,9}),([0-9]{1,9}),)?([mu])([0-9a-f]*)")


def read_game_id(start: re.Match[str]) -> Board:
    width, height = int(start[1]), int(start[2])
    check_size(width, height)
    # Mail and chat programs break long IDs over several lines.
    rest = "".join(start.string[start.end() :].split()).strip("\"'`<>.,;").lower()
    if start[4] or rest.startswith("r"):
        raise BoardError(
            "This is a seed for Tatham's generator, not a layout. In Mines, click a first square, "
            "then copy the "
            "game ID from Game > Specific. It looks like 9x9:4,4,m00b7…"
        )
    found = _LAYOUT.fullmatch(rest)
    if not found:
        raise BoardError(
            "A Mines game ID is WIDTHxHEIGHT:X,Y, then m or u, then only the digits 0-9 and a-f."
        )
    x, y, kind, digits = found.groups()
    area = width * height
    if len(digits) != (needed := (area + 3) // 4):
        raise BoardError(
            f"A {width}×{height} game ID ends in {needed} hex digits, and this one has {len(digits)}. "
            "Was it copied whole?"
        )
    bitmap = bytes.fromhex(digits + "0" * (needed % 2))
    if kind == "m":
        bitmap = _unmasked(bitmap, area)
    layout = f"{int.from_bytes(bitmap):0{8 * len(bitmap)}b}"[:area].replace("0", HIDDEN).replace("1", MINE)
    board = Board(width, height, HIDDEN * area, layout.count(MINE), None, layout)
    if start[3] and int(start[3]) != board.total:
        raise BoardError(f"The game ID says {int(start[3])} mines, but its layout has {board.total}.")
    if x is None:
        return board
    if int(x) >= width or int(y) >= height:
        raise BoardError(f"The game ID's first click, {x},{y}, is outside its {width}×{height} board.")
    return opened_at(board, square_name(int(x), int(y)))


def _unmasked(bitmap: bytes, area: int) -> bytes:
    """Each half of the bitmap is masked by a hash of the other."""
    half = len(bitmap) // 2
    first, second = bitmap[:half], _masked(bitmap[half:], bitmap[:half])
    padding = -area % 8
    second = second[:-1] + bytes([second[-1] >> padding << padding])
    return _masked(first, second) + second


def _masked(data: bytes, key: bytes) -> bytes:
    from hashlib import sha1

    stream = (byte for n in count() for byte in sha1(key + b"%d" % n, usedforsecurity=False).digest())
    return bytes(byte ^ mask for byte, mask in zip(data, stream, strict=False))
