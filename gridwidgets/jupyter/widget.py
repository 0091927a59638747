"""The one anywidget class. It carries any presenter's state to the page, and the page's moves back."""

from collections.abc import Callable
from functools import cache, wraps
from inspect import getmembers
from operator import attrgetter
from typing import Any, Self

import anywidget
import traitlets

from gridwidgets.presenters.base import Presenter, is_move, static_text


class BoardWidget(anywidget.AnyWidget):
    """Whatever the widget itself lacks is its `presenter`'s."""

    overlay = traitlets.Dict(help="Labels, tints and outlined regions to draw on the board.").tag(sync=True)
    changes = traitlets.Int(0, read_only=True, help="Goes up by one as each move is saved.").tag(sync=True)
    _scene = traitlets.Dict(read_only=True).tag(sync=True)
    _earlier_lines = traitlets.Unicode(read_only=True).tag(sync=True)
    _guest_view = traitlets.Dict(read_only=True).tag(sync=True)
    _guest_state = traitlets.Dict(read_only=True).tag(sync=True)

    def __init__(self, presenter: Presenter, **traits: Any) -> None:
        self.presenter = presenter
        self._esm, self._css = (static_text(f"{presenter.bundle}.{suffix}") for suffix in ("js", "css"))
        presenter.connect(self.set_trait)
        self.observe(lambda change: presenter.share("overlay", change.new), "overlay")
        super().__init__(**traits)
        self.on_msg(lambda _widget, batch, _buffers: presenter.receive(batch))

    def on_change(self, callback: Callable[[Self], object]) -> None:
        """Call `callback(widget)` after each move, whether from the page or from Python."""
        self.observe(lambda _change: callback(self), "changes")

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name == "presenter":
            return super().__getattribute__(name)
        return getattr(self.presenter, name)

    def __setattr__(self, name: str, value: object) -> None:
        if not name.startswith("_") and "presenter" in vars(self) and name in vars(self.presenter):
            setattr(self.presenter, name, value)
        else:
            super().__setattr__(name, value)

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *(name for name in dir(self.presenter) if name[0] != "_")})

    def __repr__(self) -> str:
        return repr(self.presenter)

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return data | {"text/plain": repr(self), "text/html": self.presenter.placeholder()}, metadata


@cache
def widget_class(presenter_class: type[Presenter]) -> type[Any]:
    """A BoardWidget that takes the presenter's arguments, and shows its moves and properties to help()."""

    @wraps(presenter_class.__init__)
    def start(self: BoardWidget, /, *args: Any, **options: Any) -> None:
        traits = {name: options.pop(name) for name in list(options) if self.has_trait(name)}
        BoardWidget.__init__(self, presenter_class(*args, **options), **traits)

    def relay(move: Callable[..., None]) -> Callable[..., None]:
        return wraps(move)(lambda self, /, *args, **kwargs: move(self.presenter, *args, **kwargs))

    members: dict[str, object] = {"__init__": start, "__doc__": presenter_class.__doc__}
    for name, member in getmembers(presenter_class):
        if is_move(member):
            members[name] = relay(member)
        elif isinstance(member, property) and not hasattr(BoardWidget, name):
            members[name] = property(attrgetter(f"presenter.{name}"), doc=member.__doc__ or "")
    return type(presenter_class.public_name(), (BoardWidget,), members | {"__module__": "gridwidgets"})


def widget_for(presenter: Presenter) -> BoardWidget:
    """Show a presenter that exists already. anywidget keeps one style sheet a class, so it needs its own."""
    presenter_class: type = type(presenter)
    widget: BoardWidget = BoardWidget.__new__(widget_class(presenter_class))
    BoardWidget.__init__(widget, presenter)
    return widget
