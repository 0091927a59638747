"""What a clause can say. Each statement is true or false of what the player sees, and may describe a rule."""

from engine.language.english.statements.base import (
    COMPARISON,
    DONE,
    FULL,
    IT,
    MANY,
    Count,
    Mention,
    Statement,
    Statements,
    Worded,
)
from engine.language.english.statements.counts import Exceeds, Has, Holds, Needs, Side, Sum
from engine.language.english.statements.moves import Broken, Cited, Claimed, Echo, Link, Named, Split, Unclear
from engine.language.english.statements.regions import Compared, Inside, Lost, Own, Room, Shared, Touches
from engine.language.english.statements.situation import Situation
