"""Showing a component in a notebook: from a cell, or for the Lab extension."""

import json
from functools import cache

from IPython.display import display

from engine.games.records import Record
from gridwidgets.jupyter.widget import BoardWidget, widget_for
from lessons.components import presenter_for


def show(component: Record) -> BoardWidget:
    """The widget for a component, such as `{"component": "exercise", "name": "first-proof"}`."""
    return widget_for(presenter_for(component))


def show_encoded(request: str) -> None:
    """The extension's one call. `request` is a component's JSON, in hex."""
    widget = _widget(request)
    if widget.presenter.save and widget.presenter.save.load():
        widget.presenter.publish()
    display(widget)  # type: ignore[no-untyped-call]


@cache
def _widget(request: str) -> BoardWidget:
    """A reloaded page gets the widgets that it had, so they do not pile up in the kernel."""
    return show(json.loads(bytes.fromhex(request)))
