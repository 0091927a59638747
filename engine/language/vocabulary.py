"""The words of the proof language, by the part that they play. A `_` joins the words of a phrase.

Each part has a one-character kind, so a whole line has a *shape*: `C1 is a mine by full B2` is `S=MbRS`.
"""

from engine.rulebook import RULEBOOK

SQUARE = "S"  # B2
RANGE = "G"  # C1-C3
THE_REST = "X"
FACT = "F"  # row 3, column B, total, B2=1
DERIVED = "D"  # fact p
NUMBER = "9"
MINE = "M"
CLEAR = "C"
RULE = "R"
SUPPOSE = "U"
OTHERWISE = "O"
CONTRADICTION = "K"
NOT = "n"
ALL = "a"
IS = "="
HAS = "h"
TOUCHES = "t"
IN = "i"
AT = "@"
OF = "o"
AROUND = "r"
IF = "f"
BECAUSE = "b"
SO = "s"
AND = ","
BREAK = ";"
FILLER = ""
PUZZLING = "!"
UNKNOWN = "?"

WORDS = {
    CLEAR: (
        "safe safes clear cleared clean empty free blank open opened reveal dig click mine_free can_be_opened"
    ),
    MINE: (
        "mine mines mined bomb bombs flower flowers sunflower sunflowers flag flags flagged "
        "unsafe plant 💣 🚩 🌻"
    ),
    THE_REST: "rest others remaining everything everything_else neighbours neighbors",
    SUPPOSE: "suppose supposing assume assuming imagine pretend say try",
    OTHERWISE: "otherwise else if_not",
    CONTRADICTION: "contradiction contradictions contradicts impossible breaks broken ⊥",
    NOT: "not no isnt arent cant cannot doesnt dont wont wasnt mustnt never != ≠",
    ALL: "all both each every",
    IS: "is are be was were equals = == 's ’s",
    HAS: "has have holds hold contains contain hides",
    TOUCHES: "touches shows says",
    IN: "in inside within among",
    AT: "at on @",
    OF: "of",
    AROUND: "around touching next_to adjacent_to",
    IF: "if",
    BECAUSE: "by because because_of cause cos coz cuz bc b/c since from using use via with given as premise "
    "premises reason due_to",
    SO: "so therefore thus hence then means mean gives give implies show prove proves makes tells tell "
    "conclusion conclude claim -> => --> → ⇒ ∴",
    AND: ", and & + plus vs versus",
    BREAK: "; : ( ) [ ] { } . - – — | ? • … but",
    FILLER: (
        "a an the rule rules square squares cell cells tile tiles number numbers clue clues fact facts "
        "must has_to have_to got_to needs_to need_to gotta can_only i we it its this that thats there "
        "theres which also too now already definitely certainly obviously clearly surely know think get "
        "see mark marked put place lets let us apply applied applying other undecided hidden exactly will "
        "would qed please ok okay first next finally lastly between for proof infact to_click to_open "
        "for_contradiction has_its_mine has_its_mines has_all_its_mines * \" ' ` “ ” ‘ ’ "
    ),
}

RULE_WORDS = {name: rule.words for name, rule in RULEBOOK.items()}
TOTAL_WORDS = "total total_mines total_number_of_mines"
NUMBER_WORDS = "zero one two three four"

# Words that we know, and always ask about. `{}` stands for the word as it was typed.
QUESTIONS = {
    "maybe perhaps probably possibly likely might may could can guess": (
        "A proof says what must be true, so “{}” has no place in it. Is it certain? Then say it plainly."
    ),
    "or either /": "“{}” leaves it open which you mean. Name just the squares that you can prove.",
    "neither nor none non except without unless ~ ¬ !": (
        "It is not clear what “{}” denies. Say plainly which squares are safe, or which are mines."
    ),
    "needs need still more": (
        "Good thinking, but the checker works out what a fact needs. Just name it: C3 mine by full B2"
    ),
    "row rows column columns col": (
        "Which one? Rows have numbers and columns have letters: “row 3”, “column B”."
    ),
}

# What a mistyped word may have been meant for.
SUGGESTIONS = (
    "safe clear empty mine bomb flower rest done full subset overlap count what-if either-way suppose assume "
    "otherwise contradiction because since therefore premise rule fact total row column square number"
)
