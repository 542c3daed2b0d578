"""The HTTP service around the games."""
