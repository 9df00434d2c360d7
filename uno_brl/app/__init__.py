"""The loop that joins one display, one voice and one table, and what it keeps on disk."""
