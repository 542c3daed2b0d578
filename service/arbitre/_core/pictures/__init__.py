"""The table as a PNG."""
