"""The rules of both modes, and what they share."""
