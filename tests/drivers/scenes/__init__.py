"""For each game, real input that reaches the middle of a round, and its end."""
