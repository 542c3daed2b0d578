"""What players read: events, prompts, labels and the rules."""
