"""Examples of the play."""
