"""What surrounds a page: Material for MkDocs, the notes on terms, and the search."""
