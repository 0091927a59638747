"""Dealing Sunflowers, and the bank of numbered puzzles."""
