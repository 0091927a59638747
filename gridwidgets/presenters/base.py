"""What every presenter shares: numbered moves in, one scene out, and saving in between (docs/frontend.md)."""

import logging
import time
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext
from functools import cache, partial, wraps
from pathlib import Path
from threading import RLock
from typing import Any, ClassVar, Concatenate, NotRequired, ParamSpec, TypedDict, TypeVar, cast
from weakref import WeakSet

from engine.errors import GridproofError, InputError
from gridwidgets.presenters.boards import Overlay
from gridwidgets.presenters.placeholder import placeholder_html
from gridwidgets.saving import Save, fingerprint

STATIC = Path(__file__).parents[1] / "static"
# A host may send from a thread of its own, which cannot run while we are busy encoding the save.
SENDING_SECONDS = 0.001

P = ParamSpec("P")
T = TypeVar("T", bound="Presenter")


class NumberedMove(TypedDict):
    number: int
    # Which board the move was made on, or None if that does not matter.
    round: int | None
    name: str
    args: dict[str, Any]


class MoveBatch(TypedDict):
    page: str
    moves: list[NumberedMove]
    # The answer to a scene that says `unkept`.
    onScreen: NotRequired[bool]
    # Which guest of a HostPresenter the moves are for.
    guest: NotRequired[int]


class LinkScene(TypedDict):
    """Goes with every scene, as its `link`."""

    # The number of the last move that each page has sent.
    received: dict[str, int]
    round: int
    changes: int
    notice: str
    fault: str
    # Names the save and its board, so that a page can keep unsent moves for a later widget. Empty for none.
    work: str
    # The board exists nowhere else, and is written once a page shows it.
    unkept: bool
    # Buttons that lead back to earlier work: a label for each move.
    waysBack: dict[str, str]


def move(method: Callable[Concatenate[T, P], None]) -> Callable[Concatenate[T, P], None]:
    """Mark a method as a move. The page may call it too; either way it is saved, shown and observed."""

    @wraps(method)
    def played(self: T, /, *args: P.args, **kwargs: P.kwargs) -> None:
        self._play(lambda: method(self, *args, **kwargs))

    played.is_move = True  # type: ignore[attr-defined]
    return played


def is_move(member: object) -> bool:
    return hasattr(member, "is_move")


def change(save: Save | None, make_move: Callable[[], None]) -> None:
    """Make a move through a save, if there is one."""
    if save is None:
        make_move()
    else:
        save.change(make_move)


@cache
def static_text(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


def show_saved_work() -> None:
    """Bring every board in this kernel up to date, after its save was replaced or put aside."""
    for presenter in _open_presenters:
        if presenter.save and presenter.save.load():
            presenter.publish()


_open_presenters: "WeakSet[Presenter]" = WeakSet()


class Presenter:
    """A subclass names its `bundle`, describes itself in `scene`, and has `@move` methods.

    A host calls `connect` once, and hands the page's messages to `receive`.
    """

    bundle: ClassVar[str]

    def __init__(self, save: Save | None = None, **unknown: object) -> None:
        """Call this last, once `scene` can be answered."""
        if unknown:
            raise InputError(f"{self.public_name()} has no option called “{min(unknown)}”.")
        self.save = save
        # All that a view reads from its model.
        self._state: dict[str, Any] = {"overlay": {}, "changes": 0, "_earlier_lines": ""}
        self._hosts: list[Callable[[str, Any], object]] = []
        self._received: dict[str, int] = {}
        self._round = 0
        self._refusal = self._fault = ""
        # A host may deliver moves on a second thread.
        self._turn = RLock()
        self._playing = False
        self.publish()
        _open_presenters.add(self)

    @classmethod
    def public_name(cls) -> str:
        return cls.__name__.removesuffix("Presenter")

    def connect(self, host: Callable[[str, Any], object]) -> None:
        """Call `host(name, value)` for each part of the state: now, and whenever it is set."""
        self._hosts.append(host)
        for name, value in self._state.items():
            host(name, value)

    def share(self, name: str, value: object) -> None:
        self._state[name] = value
        for host in self._hosts:
            host(name, value)

    @property
    def overlay(self) -> Overlay:
        return cast(Overlay, self._state["overlay"])

    @overlay.setter
    def overlay(self, overlay: Overlay) -> None:
        self.share("overlay", overlay)

    def scene(self) -> Mapping[str, object]:
        """All that the page may know, as a TypedDict of plain data."""
        raise NotImplementedError

    def notice(self) -> str:
        """What the player should know about saving."""
        return self.save.notice if self.save else ""

    def ways_back(self) -> dict[str, str]:
        return {"undo_start_again": "Bring my work back"} if self.save and self.save.was_wiped else {}

    def starting_again(self) -> AbstractContextManager[None]:
        """Wipe work inside this, and it can be brought back, even after a restart."""
        return self.save.wiping() if self.save else nullcontext()

    @move
    def undo_start_again(self) -> None:
        if self.save:
            self.save.unwipe()

    @move
    def catch_up(self, work: str, page: str, moves: list[NumberedMove]) -> None:
        """Make the moves that a page made on this board while no Python was there to hear them."""
        for sent in moves:
            if work == self._work_name(self.scene()):
                try:
                    self._make_once(page, sent)
                except GridproofError as error:
                    self._refusal = str(error)

    def placeholder(self) -> str:
        """HTML for where the view cannot run. Like the repr, it must not depend on saved work."""
        return placeholder_html(repr(self).strip("<>"))

    def publish(self) -> None:
        """Send the scene to the page. Moves do this by themselves."""
        scene = self.scene()
        link: LinkScene = {
            "received": dict(self._received),
            "round": self._round,
            "changes": self._state["changes"] + self._playing,
            "notice": self._refusal or self.notice(),
            "fault": self._fault,
            "work": self._work_name(scene),
            "unkept": bool(self.save and self.save.is_unkept),
            "waysBack": self.ways_back(),
        }
        self.share("_scene", {**scene, "link": link})

    def _work_name(self, scene: Mapping[str, Any]) -> str:
        """One save may hold several boards, such as the cases of a circuit."""
        if not self.save:
            return ""
        return fingerprint(self.save.path.parent, self.save.public_key, scene.get("board", {}).get("start"))

    def new_round(self, save: Save | None) -> None:
        """Call this on changing boards: moves still on their way to the old one are dropped."""
        if save and save is not self.save:
            save.load()  # It may have been restored or put aside since it was last on show.
        self.save = save
        self._round += 1

    def after_move(self) -> None:
        """Runs once a move is made, before it is shown."""

    def _play(self, make_move: Callable[[], None]) -> None:
        def make_and_show() -> None:
            """The player sees the answer while the disk is still at work."""
            make_move()
            self.after_move()
            self.publish()
            time.sleep(SENDING_SECONDS)

        with self._turn:
            if self._playing:  # One move is calling another.
                make_move()
                return
            self._playing, self._refusal, self._fault = True, "", ""
            try:
                change(self.save, make_and_show)
            finally:
                self._playing = False
            shown = self._state["_scene"]["link"]
            if (shown["notice"], shown["waysBack"]) != (self._refusal or self.notice(), self.ways_back()):
                self.publish()
            self.share("changes", self._state["changes"] + 1)

    def receive(self, batch: MoveBatch) -> None:
        """Make each move once and in order. The page sends again whatever the scene does not acknowledge."""
        page = batch.get("page", "")
        with self._turn:
            if batch.get("onScreen") and self.save:
                self.save.keep_board()
            for sent in batch.get("moves", ()):
                if sent["number"] == self._received.get(page, 0) + 1:
                    self._received[page] = sent["number"]
                    self._answer(page, sent)

    def _make_once(self, page: str, sent: NumberedMove) -> None:
        method = getattr(type(self), sent["name"], None)
        if method is None or not is_move(method):
            raise TypeError(f"{sent['name']} is not a move")
        if self.save is None or self.save.is_new_move(page, sent["number"]):
            method(self, **sent["args"])

    def _answer(self, page: str, sent: NumberedMove) -> None:
        """An exception in a message handler would show nowhere, so it goes into the scene."""
        try:
            if sent["round"] in (self._round, None):
                self._play(partial(self._make_once, page, sent))
                return
        except GridproofError as error:
            self._refusal = str(error)
        except Exception as error:
            logging.getLogger(__name__).exception("A move failed")
            self._fault = f"{type(error).__name__}: {error}"
        self.publish()
