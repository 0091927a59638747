"""The kernel: all the code that decides whether a step is valid.

It imports nothing else of ours and knows no geometry: a square is just a name. Read it in this order:
facts, steps, reasons, cases, rules, judge.
"""
