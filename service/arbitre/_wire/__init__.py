"""From bytes or Python arguments to a typed request. Nothing here knows a game."""
