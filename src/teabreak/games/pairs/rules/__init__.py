"""Private. The rules of Pairs, which all its modes share."""
