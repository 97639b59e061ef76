import pytest

from teabreak.site.sources import ASSETS

pytestmark = pytest.mark.build


def test_the_runtime_skips_the_call_trampoline_that_crashes_ios():
    """Pyodide 314.0.8 dropped this check. See webkit.org/b/293113 before moving the pin."""
    glue = (ASSETS / "runtime" / "pyodide.asm.js").read_text(encoding="utf-8")
    assert "if(isIOS){return 0}" in glue
