"""Where a cell was left: a player can go from the board that it names to another game, rule or formula."""

from contextlib import suppress

from engine.games.records import Record
from gridwidgets.saving.folder import encode, fingerprint, part_of, path_of, peek, write_atomically


class Bookmark:
    """`cell` is whatever tells this cell from others. `place` is empty until the player has moved on."""

    def __init__(self, *cell: object) -> None:
        self._key = f"bookmark-{fingerprint(*cell)}"
        self.place = part_of(peek(self._key) or {}, "place")

    def move_to(self, place: Record) -> None:
        if place != self.place:
            self.place = place
            # The work itself is in its save, which reports any trouble with the folder.
            with suppress(OSError):
                path_of(self._key).parent.mkdir(parents=True, exist_ok=True)
                write_atomically(path_of(self._key), encode({"kind": "bookmark", "place": place}))
