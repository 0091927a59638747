"""Print a JSON schema of every presenter's scene and moves. `npm run types` turns it into TypeScript."""

import json
import pkgutil
import typing
from collections.abc import Iterator
from importlib import import_module
from inspect import getmembers, signature
from typing import Any, NotRequired, get_type_hints

import typing_extensions
from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

# Before Python 3.12 pydantic reads only this TypedDict, so it must be in place before our modules load.
vars(typing)["TypedDict"] = typing_extensions.TypedDict
base = import_module("gridwidgets.presenters.base")
boards = import_module("gridwidgets.presenters.boards")
proof_scene = import_module("gridwidgets.presenters.proof_scene")

PACKAGES = "gridwidgets.presenters", "lessons.exercises", "lessons.course", "lessons.classroom"


class UntitledFields(GenerateJsonSchema):
    """A field with a title would become a TypeScript type of its own."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def presenters(parent: Any) -> Iterator[Any]:
    for child in parent.__subclasses__():
        yield child
        yield from presenters(child)


def typed_dict(name: str, fields: dict[str, Any]) -> Any:
    return vars(typing)["TypedDict"](name, fields)


def moves_of(presenter: Any) -> Any:
    """For `SudominePresenter`, the type `SudomineMoves`: the arguments of each move, by its name."""
    moves = {}
    for name, move in getmembers(presenter, base.is_move):
        hints = get_type_hints(move)
        _self, *parameters = signature(move).parameters.values()
        arguments = {
            each.name: hints[each.name] if each.default is each.empty else NotRequired[hints[each.name]]
            for each in parameters
        }
        moves[name] = typed_dict(f"{presenter.public_name()}_{name}", arguments)
    return typed_dict(f"{presenter.public_name()}Moves", moves)


def schema() -> dict[str, Any]:
    for package in PACKAGES:
        for module in pkgutil.walk_packages(import_module(package).__path__, f"{package}."):
            import_module(module.name)
    types = [base.LinkScene, base.NumberedMove, boards.Overlay, proof_scene.EarlierLines]
    for presenter in presenters(base.Presenter):
        types.append(moves_of(presenter))
        if typing_extensions.is_typeddict(scene := get_type_hints(presenter.scene)["return"]):
            types.append(scene)
    everything = typed_dict("Everything", {each.__name__: each for each in types})
    return TypeAdapter(everything).json_schema(schema_generator=UntitledFields)


if __name__ == "__main__":
    print(json.dumps(schema()))
