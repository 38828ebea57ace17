"""The history of a player's games."""
