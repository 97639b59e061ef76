"""Trains the SameGame solver's network by self-play. It is run by hand, never by the build."""
