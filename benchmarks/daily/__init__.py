"""Simulated players of the daily rounds, a module for each game."""
