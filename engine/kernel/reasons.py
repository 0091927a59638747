"""Why the kernel refuses a step. Turning a reason into advice is done outside it."""

from enum import Enum, auto


class Reason(Enum):
    # What the step names
    NO_SQUARE = auto()
    NO_FACT = auto()
    WRONG_NUMBER = auto()
    NOT_ALLOWED = auto()
    WRONG_SORT_OF_RULE = auto()
    PREMISE_COUNT = auto()
    # Its reasoning
    UNPROVED = auto()
    DOES_NOT_HOLD = auto()
    NOT_SETTLED = auto()
    NOT_BROKEN = auto()
    # A new fact
    WRONG_SQUARES = auto()
    WRONG_COUNT = auto()
    NAME_TAKEN = auto()
    TOO_MANY_FACTS = auto()
    # Suppositions
    NO_BLOCK = auto()
    VOID_BLOCK = auto()
    TOO_DEEP = auto()
    DECIDED = auto()
    WRONG_CASE = auto()
    ONE_CASE = auto()
    TWO_CASES = auto()
    THIRD_CASE = auto()
    NO_CONTRADICTION = auto()
    # A newly opened number
    NOT_OPENED = auto()


class Refusal(Exception):
    """`culprit` is the square, fact or rule at fault, where there is one."""

    def __init__(self, reason: Reason, culprit: str = "") -> None:
        self.reason = reason
        self.culprit = culprit
