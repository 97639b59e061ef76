import json

import pytest

from teabreak.cli import main
from teabreak.site.assemble import assemble
from teabreak.site.files import read

pytestmark = pytest.mark.build


@pytest.fixture(scope="module")
def whole():
    return assemble()


def test_a_site_of_one_game_has_its_name_and_icon_and_nothing_of_the_others(whole):
    site = assemble(only=["chain"])
    assert b"<title>Chain Reaction</title>" in site.files["index.html"]
    manifest = json.loads(read(site.files[site.addresses["app.webmanifest"]]))
    assert manifest["name"] == "Chain Reaction"
    assert site.addresses["app_icons/large.png"] != whole.addresses["app_icons/large.png"]
    for unused in ("same", "pairs", "leaves", "media", "numpy", "heic", "pictures/"):
        assert not [name for name in site.addresses if unused in name]


def test_the_code_is_the_same_whichever_games_a_site_has(whole):
    site = assemble(only=["pairs", "same"])
    assert b"<title>Teabreak</title>" in site.files["index.html"]
    for name in ("code/shell.zip", "code/media.zip", "code/pairs.zip", "styles/shell.css"):
        assert site.addresses[name] == whole.addresses[name]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--only", "snake"], "no game has the id 'snake'. The ids are same, chain, pairs, leaves"),
        (["--only", "same", "--photos", "."], "--photos is for the game pairs"),
    ],
)
def test_a_choice_that_cannot_be_met_gets_one_line(tmp_path, capsys, options, cause):
    with pytest.raises(SystemExit, match="1"):
        main(["build", str(tmp_path / "site"), *options])
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
