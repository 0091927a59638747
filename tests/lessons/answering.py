"""Entering an answer of any kind. This imports nothing of Jupyter, so a bare presenter can be played too."""

from lessons.exercises.kinds.undetermined import layout_of


def moves_for(exercise, answer):
    """The name and the arguments of each move that the page would send."""
    if exercise.kind == "flaw":
        yield "accuse", {"number": int(answer[0])}
    for at, line in enumerate(answer):
        if exercise.kind == "gap":
            yield "fill", {"gap": at, "text": line}
        elif exercise.kind == "order":
            yield "place", {"text": line}
        elif exercise.kind == "undetermined":
            for square in layout_of(exercise.board, line):
                yield "place", {"layout": at, "square": square}
        elif exercise.kind != "flaw":
            yield "add", {"text": line}
        elif at:
            yield "fill", {"text": line}
