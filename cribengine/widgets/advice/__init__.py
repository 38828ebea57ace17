"""Examples that weigh a choice."""
