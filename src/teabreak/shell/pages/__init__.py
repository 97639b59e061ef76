"""The screens that are not games: the menu, past rounds and settings."""
