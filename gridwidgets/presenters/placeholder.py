"""What a board's cell shows until it is run: a notebook on disk holds no live board."""

from html import escape
from urllib.parse import quote

from engine.board import Board
from engine.drawing import board_svg

RUN_ME = "▶ To play, click here and press Shift+Enter."
# A picture of a larger board would weigh more than it helps.
MOST_PICTURED = 600


def svg_image(svg: str, description: str) -> str:
    """Jupyter strips inline SVG from a notebook that it does not trust yet, but it keeps an image."""
    source = quote(svg.replace('"', "'"), safe=" '=:/,;")
    return f'<img alt="{escape(description)}" src="data:image/svg+xml,{source}">'


def placeholder_html(title: str, task: str = "", board: Board | None = None) -> str:
    picture = svg_image(board_svg(board), f"A {board.width} by {board.height} board") if board else ""
    return (
        '<div class="tex2jax_ignore mathjax_ignore">'
        f"<p><b>{escape(title)}</b><br>{escape(task)}</p>{picture}<p><i>{RUN_ME}</i></p></div>"
    )
