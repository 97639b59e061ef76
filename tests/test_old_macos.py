import platform

import pytest

from scripts import environment


@pytest.mark.parametrize("mac", [("14.0", "arm64"), ("12.7", "x86_64"), ("", "")])
def test_a_computer_that_pyav_has_a_package_for_goes_on(monkeypatch, mac):
    monkeypatch.setattr(platform, "mac_ver", lambda: (mac[0], (), mac[1]))
    assert environment._check_macos() is None


def test_apple_silicon_before_macos_14_is_told_before_anything_is_installed(monkeypatch):
    monkeypatch.setattr(platform, "mac_ver", lambda: ("13.6.1", (), "arm64"))
    monkeypatch.setattr(environment, "_make_venv", lambda: pytest.fail("it went on"))
    with pytest.raises(SystemExit, match=r"needs macOS 14 or later, and this is 13\.6\.1"):
        environment.install()
