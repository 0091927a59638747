"""Dealing Minesweeper boards that need no guess."""
