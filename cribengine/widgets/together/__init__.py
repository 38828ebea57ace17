"""A game between people on different devices."""
