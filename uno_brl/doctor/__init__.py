"""Finding out why a display or speech does not work."""
