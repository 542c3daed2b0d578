"""Rooms, as a plain library. A room hosts one match after another, of either game."""
