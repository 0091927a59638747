"""A presenter that shows another one below itself, as its host."""

from typing import Any

from gridwidgets.presenters.base import MoveBatch, Presenter, static_text


class HostPresenter(Presenter):
    """The guest's view and state travel in `_guest_view` and `_guest_state`. Its moves name it as `guest`."""

    guest: Presenter | None = None
    _guests = 0

    def host(self, guest: Presenter | None) -> None:
        self.guest = guest
        self._guests += 1
        number = self._guests
        state: dict[str, Any] = {}

        def relay(name: str, value: object) -> None:
            state[name] = value
            if number == self._guests and "_scene" in state:
                self.share("_guest_state", {"guest": number, **state})

        if guest is None:
            self.share("_guest_view", {})
            return
        guest.connect(relay)
        code, style = (static_text(f"{guest.bundle}.{suffix}") for suffix in ("js", "css"))
        self.share("_guest_view", {"guest": number, "code": code, "style": style})

    def receive(self, batch: MoveBatch) -> None:
        if "guest" not in batch:
            super().receive(batch)
        elif self.guest and batch["guest"] == self._guests:
            self.guest.receive(batch)
