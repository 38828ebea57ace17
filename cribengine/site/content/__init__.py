"""What a page can draw on: the engine's figures, the glossary, the navigation and Jinja."""
