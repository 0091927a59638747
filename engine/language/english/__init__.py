"""Reading a line in the learner's own words. It goes through these in turn:

words/        text -> tokens, by a vocabulary
grammar/      tokens -> clauses, by english.lark
meanings/     a clause -> statements
statements/   what can be said, and whether it is true of what the player sees
argument/     statements -> steps
reader.py     steps -> understood, a suggestion, or a question back
"""
