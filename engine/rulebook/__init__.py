"""Each rule's words."""

from collections.abc import Iterable

from engine.errors import InputError
from engine.kernel.rules import RULES


def allowed_rules(names: Iterable[str] | str | None) -> tuple[str, ...]:
    """Rule names as people give them, checked and in order of simplicity. None allows all."""
    if names is None:
        return RULES
    if isinstance(names, str):
        names = names.lower().replace("what if", "what-if").replace("either way", "either-way")
        names = names.replace(",", " ").split()
    given = {str(name).strip().lower().replace("_", "-").replace(" ", "-") for name in names}
    if unknown := given.difference(RULES):
        raise InputError(f"There is no rule called “{min(unknown)}”. The rules are {', '.join(RULES)}.")
    return tuple(rule for rule in RULES if rule in given)
