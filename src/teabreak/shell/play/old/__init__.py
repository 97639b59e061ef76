"""The screen that games subclass, until each has moved to ``PlayScreen``."""
