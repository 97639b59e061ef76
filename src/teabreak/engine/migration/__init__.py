"""Every reader of an earlier format of the store."""
