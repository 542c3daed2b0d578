"""Turning bytes or Python arguments into a typed request. Nothing here depends on a game."""
