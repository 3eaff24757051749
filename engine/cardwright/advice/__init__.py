"""The way in to the bots of any game: hints, evaluations, sampled games and the arena."""
