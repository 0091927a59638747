"""Dealing Sudomine."""
