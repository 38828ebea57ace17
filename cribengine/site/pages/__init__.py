"""A site's pages: gathered, filled in, and checked for links that lead nowhere."""
