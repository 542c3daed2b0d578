"""Playing well, within the rules of `_referee`."""
