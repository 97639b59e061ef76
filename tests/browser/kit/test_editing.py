"""The edit loop, through the real command."""

from playwright.sync_api import expect

from tests.drivers.chromium import stat
from tests.drivers.editing import running_teabreak
from tests.drivers.scenes.kit import cells
from tests.kit.games import EXAMPLES

LIGHTS = (EXAMPLES / "lights.py").read_text("utf-8")


def test_each_edit_shows_at_the_same_round_and_mistakes_show_their_lines(visit, tmp_path):
    visit.expect_errors("flop|never closed|ERR_CONNECTION")
    (file := tmp_path / "lights.py").write_text(LIGHTS, "utf-8")
    with running_teabreak(file) as (url, terminal):
        page = visit("#/lights?preset=Large&seed=1", url=url)
        traceback = page.locator(".traceback")
        cells(page).first.click()

        file.write_text(LIGHTS + "(", "utf-8")
        expect(traceback).to_contain_text("SyntaxError: '(' was never closed")
        file.write_text(LIGHTS.replace("self.flip(*move)", "self.flop(*move)"), "utf-8")
        expect(traceback).to_contain_text("AttributeError")
        assert traceback.inner_text().splitlines()[1:3] == [
            '  File "lights.py", line 21, in play',
            "    self.flop(*move)",
        ]

        file.write_text(LIGHTS.replace("💡", "on"), "utf-8")
        expect(cells(page).filter(has_text="on").first).to_be_visible()
        assert (cells(page).count(), stat(page, "score")) == (25, 99)

        file.write_text(LIGHTS.replace("presets", "version = 2\n    presets"), "utf-8")
        expect(page.get_by_role("alert")).to_contain_text("This is version 2")
        assert stat(page, "score") == 100
        page.close()
    said = terminal.read_text("utf-8")
    assert "SyntaxError" in said
    assert 'File "lights.py", line 21, in play' in said
    assert "teabreak/" not in said
