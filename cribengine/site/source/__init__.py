"""What an author writes: settings, fences and YAML, with each mistake told by its line."""
