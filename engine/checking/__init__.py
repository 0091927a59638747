"""Checking a typed proof: the checker, its replies, and counterexamples."""
