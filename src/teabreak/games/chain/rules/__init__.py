"""Private. The rules: ``Round`` for a level of the Journey or of Expert, and ``Night``."""
