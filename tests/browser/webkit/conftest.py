import os

import pytest

from tests.browser.webkit import driver


@pytest.fixture
def webkit(tmp_path):
    """``with webkit(name) as window`` runs the browser of the device with that name."""
    if not driver.is_installed():
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("WebKitGTK is not installed; scripts/test lists its packages")
    with driver.unseen_display() as display:
        yield lambda device: driver.started(tmp_path / device, display)
