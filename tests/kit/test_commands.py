"""``teabreak new``, and what ``--game`` makes of an author's files."""

import json
import os
from zipfile import ZipFile

import httpx
import pytest
from PIL import Image

from teabreak.cli import main
from teabreak.core import editing
from teabreak.kit import check
from teabreak.kit.loading import load_game
from teabreak.site.files import Site
from teabreak.site.kit.editing import endpoints
from teabreak.site.kit.watching import OwnGames
from teabreak.site.server import serving
from tests.kit.games import EXAMPLES

LIGHTS = (EXAMPLES / "lights.py").read_text("utf-8")


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with pytest.raises(SystemExit) as end:
            main(arguments)
        return end.value.code or 0, *capsys.readouterr()

    return run


@pytest.mark.parametrize("name", ["snake", "2048", "grid", "my-game_2"])
def test_new_writes_a_sound_game_and_never_overwrites(run, tmp_path, name):
    status, out, _err = run("new", name)
    assert (status, out.split()[-3:]) == (0, ["teabreak", "--game", f"{name}.py"])
    game = load_game(file := tmp_path / f"{name}.py")
    assert game.id == name
    check(game, rounds=1)
    file.write_text("mine")
    assert (run("new", name)[0], file.read_text()) == (1, "mine")


@pytest.mark.parametrize("name", ["same", "settings", "../up", "Two Words", ""])
def test_new_refuses_an_id_that_cannot_be_used(run, tmp_path, name):
    status, _out, err = run("new", name)
    assert (status, len(err.splitlines()), list(tmp_path.iterdir())) == (1, 1, [])


@pytest.mark.parametrize("file", sorted(EXAMPLES.glob("*.py")), ids=lambda file: file.stem)
def test_new_can_start_from_a_copy_of_an_example(run, tmp_path, file):
    assert run("new", "my-tea", "--like", file.stem)[0] == 0
    game = load_game(tmp_path / "my-tea.py")
    assert (game.id, game.title, game.help) == ("my-tea", "My Tea", load_game(file).help)
    assert "lights, minesweeper" in run("new", "other", "--like", "chess")[2]


@pytest.mark.build
def test_a_site_of_one_game_is_small_and_its_own_and_holds_no_local_path(run, tmp_path):
    (tmp_path / "lights.py").write_text(LIGHTS, encoding="utf-8")
    assert run("build", "site", "--game", "lights.py", "--only", "lights")[0] == 0
    files = {path.name: path for path in (tmp_path / "site").rglob("*") if path.is_file()}
    assert sum(path.stat().st_size for path in files.values()) < 16_000_000
    assert "<title>Lights</title>" in files["index.html"].read_text("utf-8")
    assert json.loads(files["app.webmanifest"].read_bytes())["name"] == "Lights"
    assert Image.open(files["large.png"]).size == (512, 512)
    assert not {"numpy.zip", "same.zip", "media.zip", "shot.wav", "editing.txt"} & files.keys()
    with ZipFile(files["lights.zip"]) as archive:
        contents = [archive.read(name) for name in archive.namelist()]
    contents += [path.read_bytes() for path in files.values()]
    assert not any(os.fsencode(tmp_path) in content for content in contents)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["lights.py", "site"]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (None, "mine.py: there is no such file or folder."),
        ("print('hello')", "it has no subclass of teabreak.kit.Game"),
        (LIGHTS.replace('"lights"', '"same"'), "the id 'same' is taken by SameGame"),
        (LIGHTS.replace('"lights"', '"rounds"'), "the id 'rounds' is taken"),
        (LIGHTS.replace('"lights"', '"../x"'), "Lights.id is '../x'. It must be 1 to 32"),
        (LIGHTS.replace('title = "Lights"', ""), "Lights.title is missing"),
        (LIGHTS + "\nclass Other(Game): ...", "more than one Game: Lights and Other"),
        ("\ndef f():\n    import requests\n" + LIGHTS, "line 3 imports requests, which the page"),
        ("import sqlite3\n" + LIGHTS, "imports sqlite3"),
        ("import numpy as np\nnp.random\n" + LIGHTS, "line 2 imports numpy.random"),
        ("from urllib import request\n" + LIGHTS, "line 1 imports urllib.request"),
        ("import helper\n" + LIGHTS, "line 1 of helper.py imports argparse"),
        ("'a'.encode('koi8-r')\n" + LIGHTS, "line 1 uses the encoding koi8-r, which the page"),
        ("\nif:", 'SyntaxError: invalid syntax (File "mine.py", line 2)'),
    ],
    ids=lambda value: value[-24:] if value and "\n" not in value else "",
)
@pytest.mark.build
def test_bad_input_gets_one_line_that_names_the_cause(run, tmp_path, source, cause):
    (tmp_path / "helper.py").write_text("import argparse")
    if source:
        (tmp_path / "mine.py").write_text(source, encoding="utf-8")
    status, _out, err = run("build", "site", "--game", "mine.py")
    (line,) = err.splitlines()
    assert (status, cause in line, (tmp_path / "site").exists()) == (1, True, False), line


@pytest.mark.build
def test_two_games_cannot_share_an_id(run, tmp_path):
    for name in ("a.py", "b.py"):
        (tmp_path / name).write_text(LIGHTS, encoding="utf-8")
    err = run("build", "site", "--game", "a.py", "--game", "b.py")[2]
    assert err == "teabreak: b.py: the id 'lights' is taken by a.py.\n"


@pytest.mark.build
def test_a_file_saved_on_windows_with_optional_imports_is_read(tmp_path):
    optional = 'try:\n    import yaml\nexcept ImportError:\n    print("no yaml")\n'
    script = 'if __name__ == "__main__":\n    import argparse\n'
    (file := tmp_path / "My Game.py").write_text(
        optional + LIGHTS + script, encoding="utf-8-sig", newline="\r\n"
    )
    (game,) = OwnGames([file], pytest.fail).now()
    assert game.listing.title == "Lights"


@pytest.mark.build
def test_a_mistake_shows_only_the_authors_lines_and_the_next_edit_mends_it(tmp_path):
    (file := tmp_path / "mine.py").write_text("import json\njson.loads('')\n" + LIGHTS, "utf-8")
    games = OwnGames([file], (said := []).append)
    (game,) = games.now()
    assert (game.listing.id, [game.about.problem]) == ("lights", said)
    assert 'File "mine.py", line 2' in said[0]
    assert "decoder.py" not in said[0]
    assert str(tmp_path) not in said[0]
    file.unlink()
    assert "no such file" in games.now()[0].about.problem
    file.write_text(LIGHTS, "utf-8")
    (mended,) = games.now()
    assert (mended.about.problem, mended.stamp == game.stamp) == ("", False)


@pytest.mark.build
def test_a_translation_is_read_however_it_was_saved_or_else_reported(tmp_path):
    (tmp_path / "locale").mkdir()
    (tmp_path / "game.py").write_text(LIGHTS, "utf-8")
    file, entry = tmp_path / "locale" / "zh_Hant.po", 'msgid "Lights"\nmsgstr "燈"\n'
    file.write_text(entry, "utf-8-sig", newline="\r\n")
    file.with_name("zh_TW.po").write_text(entry, "utf-8")
    games = OwnGames([tmp_path], (said := []).append)
    assert games.now()[0].words["zh-Hant"] == {"Lights": "燈"}
    assert said[0].startswith("locale/zh_TW.po is not used.")
    for encoding in ("big5", "utf-16"):
        file.write_text(entry, encoding)
        assert games.now()[0].words["zh-Hant"] == {"Lights": "燈"}
    for damaged in ('msgid "Lights"\nmsgstr "燈火', "\nLights = Lamps", '\n"Lamps"'):
        file.write_text(damaged, "utf-8")
        assert "zh_Hant.po is not a gettext catalogue: line 2 " in games.now()[0].about.problem


@pytest.mark.build
def test_the_page_reads_a_module_as_python_does_here(tmp_path):
    source = "#!/usr/bin/env python\n# -*- coding: gbk -*-\nCUP = '茶杯'\n" + LIGHTS
    (file := tmp_path / "tea.py").write_text(source, "gbk", errors="replace")
    (game,) = OwnGames([file], pytest.fail).now()
    assert game.contents["tea.py"].decode().splitlines()[1:3] == [
        "# -*- coding: utf-8 -*-",
        "CUP = '茶杯'",
    ]


def test_only_the_page_itself_can_write_to_the_terminal():
    loop = endpoints(OwnGames([], print), (said := []).append)
    with serving(Site, endpoints=loop) as url, httpx.Client(trust_env=False) as client:

        def post(body, **headers):
            return client.post(
                url + editing.ERROR_ADDRESS, content=body, headers=headers
            ).status_code

        ours = {editing.HEADER: "1"}
        assert [post("a"), post("b" * 100_001, **ours), post("c", **ours)] == [405, 413, 200]
    assert said == ["c"]
