"""Moves in, typed scenes out. Plain Python: nothing here knows what carries a scene to the page."""
