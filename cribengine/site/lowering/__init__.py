"""Rewrites what is shipped so that Safari 15 can read it."""
