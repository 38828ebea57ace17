"""Examples of the cut and the deal."""
