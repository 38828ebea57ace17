"""A language as a build uses it: its messages, and its wording of the pages and lessons."""
