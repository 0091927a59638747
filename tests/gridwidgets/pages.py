"""A stand-in for the browser's half of the move protocol."""

import json


class Page:
    def __init__(self, widget, name="page"):
        self.widget, self.name, self.sent = widget, name, []

    @property
    def scene(self):
        return json.loads(json.dumps(self.widget.get_state()["_scene"]))

    def prepare(self, name, /, **args):
        """Number a move without delivering it."""
        number, round_ = len(self.sent) + 1, self.scene["link"]["round"]
        self.sent.append({"number": number, "round": round_, "name": name, "args": args})
        return self.sent[-1]

    def deliver(self, *moves):
        self.widget._handle_custom_msg({"page": self.name, "moves": list(moves)}, [])

    def send(self, name, /, **args):
        self.deliver(self.prepare(name, **args))
        assert not self.scene["link"]["fault"]
        return self.scene


def synced(widget):
    """All that the browser and the notebook file get, but for the random id of the layout widget."""
    state = {name: value for name, value in widget.get_state().items() if name != "layout"}
    return json.dumps(state), repr(widget), widget.placeholder()
