"""The home page's ways in."""
