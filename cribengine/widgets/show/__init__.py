"""Examples that count a hand."""
