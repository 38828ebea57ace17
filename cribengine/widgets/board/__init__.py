"""Examples of the board and the end of a game, and the peg board for real cards."""
