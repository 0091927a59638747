"""A board as a still picture (SVG), for notebooks, reports and print. It draws only what is visible."""

from collections.abc import Collection, Mapping
from html import escape

from engine.grid import column_name
from engine.phrases import plural
from engine.view import HIDDEN, MINE, SAFE, View

PITCH = 32
MARGIN = 24

_INK = "#22303c"
_NUMBER_INKS = dict(
    zip(
        "012345678",
        ["#66727d", "#1a56b0", "#1d7136", "#b3261e", "#4b2a9b", "#7a3b12", "#0b6b72", "#22303c", "#4c565f"],
        strict=True,
    )
)
_COLOURS = {
    "hidden": "#c3ced9",
    "open": "#f7f4ec",
    "lit": "#ffdf8a",
    "mine": "#a8273b",
    "safe": "#1d7136",
    "edge": "#8794a1",
}
_GREYS = {
    "hidden": "#fff",
    "open": "#e4e4e4",
    "lit": "#bdbdbd",
    "mine": "#000",
    "safe": "#000",
    "edge": "#000",
}


def board_svg(
    board: View,
    *,
    lit: Collection[str] = (),
    ringed: Collection[str] = (),
    ghosts: Mapping[str, bool] | None = None,
    labels: Mapping[str, str] | None = None,
    ink_only: bool = False,
) -> str:
    """`lit` squares are shaded and `ringed` ones outlined. `ghosts` are imagined values, {name: is_mine},
    drawn dashed. `labels` are small texts on squares. `ink_only` suits a black-and-white printer.
    """
    colours = _GREYS if ink_only else _COLOURS
    ghosts, labels = ghosts or {}, labels or {}
    caption = _caption(board)
    width = max(MARGIN + board.width * PITCH + 6, 12 + 7 * len(caption))
    height = MARGIN + board.height * PITCH + (24 if caption else 6)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" '
        f'role="img" aria-label="A {board.width} by {board.height} board" font-family="system-ui,sans-serif" '
        f'text-anchor="middle" fill="{_INK}" style="max-width:100%;height:auto">',
        f'<rect width="{width}" height="{height}" rx="6" fill="#fff"/><g font-size="12">',
        *(_text(_middle(x), 16, column_name(x)) for x in range(board.width)),
        *(_text(12, _middle(y) + 4, str(y + 1)) for y in range(board.height)),
        _text(width // 2, height - 7, caption) if caption else "",
        '</g><g font-size="18" font-weight="600">',
    ]
    for index, (name, cell) in enumerate(zip(board.grid.names, board.cells, strict=True)):
        x, y = _middle(index % board.width), _middle(index // board.width)
        fill = colours["lit" if name in lit else "hidden" if cell == HIDDEN else "open"]
        edge = f'"{_INK}" stroke-width="2.5"' if name in ringed else f'"{colours["edge"]}" stroke-width=".6"'
        parts.append(
            f'<rect x="{x - 15}" y="{y - 15}" width="30" height="30" rx="4" fill="{fill}" stroke={edge}/>'
        )
        if cell in (MINE, SAFE):
            parts.append(_mark(x, y, cell == MINE, colours, imagined=False))
        elif cell != HIDDEN:
            parts.append(_text(x, y + 6, cell, "" if ink_only else f' fill="{_NUMBER_INKS[cell]}"'))
        elif name in ghosts:
            parts.append(_mark(x, y, ghosts[name], colours, imagined=True))
        elif name in labels:
            parts.append(_text(x, y + 4, labels[name], ' font-size="11"'))
    return "".join(parts) + "</g></svg>"


def _caption(board: View) -> str:
    facts = {"in all": board.total, "in each row and column": board.per_line}
    return ", ".join(
        f"{plural(mines, 'mine')} {where}" for where, mines in facts.items() if mines is not None
    )


def _middle(place: int) -> int:
    return MARGIN + place * PITCH + PITCH // 2


def _text(x: int, y: int, text: str, attributes: str = "") -> str:
    return f'<text x="{x}" y="{y}"{attributes}>{escape(text)}</text>'


def _mark(x: int, y: int, mine: bool, colours: dict[str, str], imagined: bool) -> str:
    """A diamond for a mine and a ring for a safe square, so that colour is never the only sign."""
    colour = colours["mine" if mine else "safe"]
    stroke = f'stroke="{colour}" stroke-width="2"' + (' stroke-dasharray="3 2"' if imagined else "")
    if not mine:
        return f'<circle cx="{x}" cy="{y}" r="6" fill="none" {stroke}/>'
    opacity = 0.3 if imagined else 1
    return f'<path d="M{x} {y - 10}l10 10-10 10-10-10z" fill="{colour}" fill-opacity="{opacity}" {stroke}/>'
