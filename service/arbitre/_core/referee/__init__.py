"""What the two referees share: players, seats, standings, seeds and violations."""
