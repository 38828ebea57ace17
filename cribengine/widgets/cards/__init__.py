"""Entering, changing and choosing cards."""
