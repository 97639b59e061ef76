"""The rules of SameGame: boards, deals, rounds, and their forms as text."""
