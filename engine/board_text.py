"""Our own board text, read as forgivingly as it can be without guessing (docs/boards.md)."""

import re
from difflib import get_close_matches
from typing import NamedTuple

from engine.errors import BoardError
from engine.facts import TOTAL, facts_of
from engine.grid import MAX_SIDE, column_name, square_name
from engine.view import HIDDEN, MINE, NUMBERS, SAFE, View, check_size

MAX_CHARACTERS = 4_000_000

_SETTINGS = {
    "mines": "mines",
    "mine": "mines",
    "total": "mines",
    "totalmines": "mines",
    "perline": "per-line",
}
_SETTING = re.compile(r"([a-z][a-z_ -]{1,20})[:=,;\t ]+(-?[0-9][^ ,;\t]*)[,;\s]*", re.IGNORECASE)
_SEPARATORS = str.maketrans("", "", " \t\xa0,;|\"'")
# Word processors turn dots and hyphens into these.
_LOOKALIKES = str.maketrans({"…": "...", "·": ".", "–": "-", "−": "-", "∗": "*", "\ufeff": ""})
_NOT_IN_A_GRID = re.compile(r"[^\s0-9.*#,;|?_FX-]")
_SPREADSHEET_ERROR = re.compile(r"#(?:[A-Z]{3,5}[!?]|N/A|DIV/0)")
_AMOUNT = re.compile(r"[0-9]|\b(?:one|two|three|four|five)\b", re.IGNORECASE)
_EMPTY_CELL = re.compile(r"(?:^|[,;])\s*[,;]\s*[^\s,;]")
_SQUARES_OF = {
    "board": "A square is 0 to 8, . (hidden), * (mine) or - (safe).",
    "layout": "A layout has only * (mine) and . (no mine).",
}


class TextRow(NamedTuple):
    line: int
    squares: str


def parse_board(text: str) -> tuple[View, str | None]:
    """What is visible, and the layout if the text has one."""
    if len(text) > MAX_CHARACTERS:
        raise BoardError(f"This text is too long for a board, which has at most {MAX_SIDE} squares a side.")
    settings: dict[str, int] = {}
    view: list[TextRow] = []
    layout: list[TextRow] | None = None
    for number, raw in enumerate(text.translate(_LOOKALIKES).splitlines(), start=1):
        line = _without_comment(raw)
        squares = line.translate(_SEPARATORS)
        if not squares or squares.startswith("```"):
            continue
        if squares.lower().rstrip(":=") == "layout":
            if layout is not None:
                raise BoardError(f"Line {number}: the board already has a layout.")
            layout = []
        elif _read_setting(line.replace('"', ""), number, settings):
            continue
        elif any(row.squares != "#" for row in view) or not _is_title(line, number):
            if _EMPTY_CELL.search(line) and not squares.isalpha():
                raise BoardError(f"Line {number} has an empty cell. Write . for a hidden square.")
            (view if layout is None else layout).append(TextRow(number, squares))

    width, height, cells = _read_grid(view, NUMBERS + HIDDEN + MINE + SAFE, "board")
    mines = None if layout is None else _read_layout(layout, width, height)
    board = View(width, height, cells, settings.get("mines"), settings.get("per-line"))
    if mines is not None:
        _check_layout(board, mines)
    return board, mines


def write_board(board: View, layout: str | None = None) -> str:
    def rows(cells: str) -> list[str]:
        return [" ".join(cells[start : start + board.width]) for start in range(0, len(cells), board.width)]

    settings = {"mines": board.total, "per-line": board.per_line}
    lines = [f"{name}: {value}" for name, value in settings.items() if value is not None]
    lines += rows(board.cells)
    if layout is not None:
        lines += ["layout:", *rows(layout)]
    return "\n".join(lines)


def board_with_coordinates(board: View) -> str:
    """What is visible, under column letters and beside row numbers. `Board.parse` reads this too."""
    margin, pitch = len(str(board.height)), len(column_name(board.width - 1)) + 1
    settings = write_board(board).splitlines()[: -board.height]
    rows = [" " * margin + "".join(f"{column_name(x):>{pitch}}" for x in range(board.width))]
    for y in range(board.height):
        cells = board.cells[y * board.width : (y + 1) * board.width]
        rows.append(f"{y + 1:>{margin}}" + "".join(f"{cell:>{pitch}}" for cell in cells))
    return "\n".join(settings + rows)


def _check_layout(board: View, layout: str) -> None:
    """Refuse a board that shows anything its layout denies."""
    mines = {name for name, truth in zip(board.grid.names, layout, strict=True) if truth == MINE}
    for name, cell in zip(board.grid.names, board.cells, strict=True):
        if cell != HIDDEN and (cell == MINE) != (name in mines):
            there = "a mine" if name in mines else "no mine"
            raise BoardError(f"{name} shows {cell}, but the layout has {there} there.")
    for name, (squares, wanted) in facts_of(board).items():
        if (held := len(mines.intersection(squares))) == wanted:
            continue
        if name == TOTAL:
            raise BoardError(f"The board says mines: {wanted}, but its layout has {held}.")
        if name in board.grid.lines:
            raise BoardError(f"The board says per-line: {wanted}, but {name} of its layout has {held}.")
        raise BoardError(f"{name} shows {wanted}, but the layout has {held} around it.")


def _without_comment(line: str) -> str:
    """A comment starts at a # that words follow. Any other # stays, to be refused as a square."""
    if "#" not in line or _SPREADSHEET_ERROR.search(line):
        return line.strip()
    if re.fullmatch(r"#+ ?-{4,}", line.strip()):
        return ""
    start = next((m.start() for m in re.finditer(r"#+[^#]*", line) if _NOT_IN_A_GRID.search(m[0])), None)
    return line[:start].strip()


def _read_setting(line: str, number: int, settings: dict[str, int]) -> bool:
    match = _SETTING.fullmatch(line)
    name = _SETTINGS.get(re.sub("[^a-z]", "", match[1].lower())) if match else None
    if not match or not name:
        return False
    if not re.fullmatch(r"[0-9]{1,6}", match[2]):
        raise BoardError(f"Line {number}: {name} must be a whole number of mines, not {match[2][:20]}.")
    if settings.setdefault(name, int(match[2])) != int(match[2]):
        raise BoardError(f"Line {number}: {name} is given twice, with different numbers.")
    return True


def _is_title(line: str, number: int) -> bool:
    """Words above the grid are a title, unless they look like a setting that we would lose."""
    words = re.findall(
        r"[^\W\d_]{2,}", line.lower().replace("per-line", "perline").replace("per line", "perline")
    )
    if all(len(word) < 3 or len(set(word)) < 3 for word in words):
        return False
    # A row with a slip in it is still a row.
    single = [len(part) == 1 and not part.isalpha() for part in re.split(r"[\s,;|]+", line.strip(",;| "))]
    if single[0] or line[0] in ".*" or sum(single) > len(words):
        return False
    near = [match for word in words for match in get_close_matches(word, [*_SETTINGS, "layout"], 1, 0.75)]
    counts_mines = re.search(r"\b(?:mines?|bombs?|per)\b", line, re.IGNORECASE) and _AMOUNT.search(line)
    if counts_mines or (near and len(words) <= 2 and re.search(r"[0-9:=]", line)):
        raise BoardError(
            f"Line {number}: is “{line[:40]}” a setting? Write “mines: 3”, “per-line: 1” or “layout:”, "
            "each on a line of its own. A title can start with #."
        )
    return True


def _read_grid(rows: list[TextRow], allowed: str, what: str) -> tuple[int, int, str]:
    # A lone # is a blank comment, unless the grid is one square wide.
    if any(len(row.squares) > 1 for row in rows):
        rows = [row for row in rows if row.squares != "#"]
    rows = _without_coordinates(rows)
    if not rows:
        raise BoardError(f"The {what} has no rows. A row looks like this: . 1 2 .")
    width = len(rows[0].squares)
    for y, (line, squares) in enumerate(rows):
        if "#" in squares:
            raise BoardError(
                f"Line {line} uses # for a square. Write . for a hidden square and * for a mine; "
                "# starts a comment, which needs a word in it."
            )
        check_size(len(squares), len(rows))
        if stray := squares.lstrip(allowed):
            place = square_name(len(squares) - len(stray), y)
            raise BoardError(f"Line {line}: {place} of the {what} is {stray[0]!r}. {_SQUARES_OF[what]}")
        if len(squares) != width:
            raise BoardError(
                f"Line {line}: row {y + 1} of the {what} has {len(squares)} squares, but row 1 has {width}."
            )
    return width, len(rows), "".join(row.squares for row in rows)


def _without_coordinates(rows: list[TextRow]) -> list[TextRow]:
    """Drop a heading of column letters, and the row numbers under it, as our own printouts have them."""
    if len(rows) < 2 or not rows[0].squares.upper().startswith("A"):
        return rows
    heading, *body = rows
    width = len(body[0].squares)
    for labelled in (True, False):
        columns = "".join(map(column_name, range(min(width - labelled, MAX_SIDE))))
        labels = [str(y) if labelled else "" for y in range(1, len(body) + 1)]
        pairs = list(zip(body, labels, strict=True))
        if heading.squares.upper() == columns and all(row.squares.startswith(label) for row, label in pairs):
            return [TextRow(row.line, row.squares.removeprefix(label)) for row, label in pairs]
    return rows


def _read_layout(rows: list[TextRow], width: int, height: int) -> str:
    layout_width, layout_height, cells = _read_grid(rows, HIDDEN + MINE + SAFE, "layout")
    if (layout_width, layout_height) != (width, height):
        raise BoardError(f"The layout is {layout_width}×{layout_height}, but the board is {width}×{height}.")
    return cells.replace(SAFE, HIDDEN)
