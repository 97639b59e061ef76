"""Private. Night: eight ponds in a row, with a gift to pick between them."""
