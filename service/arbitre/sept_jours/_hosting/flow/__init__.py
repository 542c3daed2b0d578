"""Hosting a match: plays, joins and leaves, replays, and the check of its dice."""
