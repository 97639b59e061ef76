"""Rhythm: each leaf reaches a line on its note, and can be caught only then."""
