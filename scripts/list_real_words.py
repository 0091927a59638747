"""List the real words that the reader would take for slips: python -m scripts.list_real_words WORD_LIST

Run it after adding to the vocabulary. WORD_LIST is SCOWL's, from Debian's wamerican-small.
"""

import sys
from pathlib import Path
from textwrap import fill

from engine.language.english.words import lexing, spelling

NOTICE = """\
# Real words that lie one slip from a word of the vocabulary. Made by scripts/list_real_words.py from SCOWL.
# Copyright 2000-2011 by Kevin Atkinson. Permission to use, copy, modify, distribute and sell these word
# lists, the associated scripts, the output created from the scripts, and its documentation for any purpose
# is hereby granted without fee, provided that the above copyright notice appears in all copies and that both
# that copyright notice and this permission notice appear in supporting documentation. Kevin Atkinson makes
# no representations about the suitability of this array for any purpose. It is provided "as is" without
# express or implied warranty.
"""

if __name__ == "__main__":
    words = (word for word in Path(sys.argv[1]).read_text(encoding="utf-8").split() if word.isascii())
    strange = (word for word in words if word.isalpha() and word.islower() and not lexing.is_known(word))
    near = [word for word in strange if lexing.corrected(word)]
    spelling.REAL_WORDS.write_text(NOTICE + fill(" ".join(near), 110) + "\n", encoding="utf-8")
