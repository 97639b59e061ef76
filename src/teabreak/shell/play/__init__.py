"""The one screen on which every game is played or watched, and its parts."""
