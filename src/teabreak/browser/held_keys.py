"""Which keys are down."""

from teabreak.browser import page
from teabreak.browser.events import Event
from teabreak.browser.scope import Scope


class HeldKeys(set[str]):
    """Add the ``key_place`` of a key that a game takes. It goes when the key goes up."""

    def __init__(self, scope: Scope) -> None:
        super().__init__()
        scope.listen(page.DOCUMENT, "keyup", self._lift)
        scope.listen(page.WINDOW, "blur", lambda event: self.clear())

    def _lift(self, event: Event) -> None:
        self.discard(event.key_place)
        if event.key == "Meta":  # A Mac does not tell of keys that went up while Command was down.
            self.clear()
