"""Hosting a match: reading actions from text, and producing sentences, advice and pictures."""
