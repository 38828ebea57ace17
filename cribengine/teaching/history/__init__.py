"""A player's finished games: how each is kept, what they add up to, and what to learn from them."""
