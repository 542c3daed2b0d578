"""The rules, and the match as a state that takes one play at a time."""
