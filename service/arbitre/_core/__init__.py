"""Code that both games use. It contains no rule of either game."""
