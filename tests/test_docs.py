"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
import shlex
import subprocess
import sys
from importlib import import_module

import grimp
import pytest
from PIL import Image

from buildkit.places import ROOT
from teabreak.shell.catalogue import GAMES
from tests.drivers.scenes.leaves import plucked_notes

README = ROOT / "README.md"
PAGES = [README, *sorted(ROOT.glob("docs/**/*.md"))]


def name_of(page):
    return str(page.relative_to(ROOT))


@pytest.mark.parametrize(
    "page", [page for page in PAGES if ">>>" in page.read_text("utf-8")], ids=name_of
)
def test_a_pages_python_gives_what_it_shows(page):
    text = re.sub(r"(?m)^ *```.*", "", page.read_text("utf-8"))  # a fence is not output
    test = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    failed, tried = doctest.DocTestRunner().run(test)
    assert tried
    assert not failed


@pytest.mark.parametrize("game", [game.id for game in GAMES])
def test_each_games_own_example_gives_what_it_shows(game):
    failed, tried = doctest.testmod(import_module(f"teabreak.games.{game}"))
    assert tried
    assert not failed


@pytest.mark.build
def test_the_readmes_commands_run(tmp_path):
    (tmp_path / "Pictures" / "family").mkdir(parents=True)
    for colour in ("red", "blue"):
        Image.new("RGB", (90, 60), colour).save(tmp_path / "Pictures" / "family" / f"{colour}.jpg")
    (tmp_path / "Music").mkdir()
    (tmp_path / "Music" / "song.wav").write_bytes(plucked_notes((0.5, 1), seconds=2))

    lines = re.findall(r"^scripts/play +([^#\s].*)", README.read_text("utf-8"), re.M)
    assert lines
    for command in lines:
        words = shlex.split(command, comments=True)
        arguments = [word.replace("~", str(tmp_path)) for word in words]
        # Serving never ends by itself, so the same options build the site instead.
        if arguments[0].startswith("--"):
            arguments = ["build", "served", *(word for word in arguments if word != "--lan")]
        run = [sys.executable, "-m", "teabreak", *arguments]
        done = subprocess.run(run, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, f"{command}: {done.stderr}"
    assert len(list((tmp_path / "site").rglob("encrypted.bin"))) == 3  # with their list


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {"", *(re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings)}


def links(page):
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8"))
    return [((page.parent / (file or page.name)).resolve(), anchor) for file, anchor in found]


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_every_link_leads_somewhere_and_the_readme_lists_every_page(page):
    for file, anchor in links(page):
        assert file.exists()
        assert not anchor or anchor in anchors(file), f"{file.name}#{anchor}"
    assert page == README or page in dict(links(README))


def test_the_diagram_shows_every_import_between_packages():
    graph = grimp.build_graph("teabreak", cache_dir=None)
    real = {
        (module.split(".")[1], imported.split(".")[1])
        for module in graph.modules - {"teabreak", "teabreak.__main__"}
        for imported in graph.find_modules_directly_imported_by(module) - {"teabreak"}
    }
    arrows = re.findall(r"(\w+) --> (.*)", (ROOT / "docs" / "architecture.md").read_text("utf-8"))
    drawn = {(start, end) for start, ends in arrows for end in ends.split(" & ")}
    assert drawn == {(start, end) for start, end in real if end not in (start, "core")}
