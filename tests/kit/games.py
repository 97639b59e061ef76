"""Games for the kit's tests: the examples, those printed in the manual, and a folder."""

import io
import re
import wave

from PIL import Image

from buildkit.places import ROOT
from teabreak.kit.loading import load_game

EXAMPLES = ROOT / "examples"

FOLDER_GAME = '''"""Water the garden."""

from pathlib import Path

import beds
from teabreak.kit import Cell, Game, Grid

from .names import GREETING


class Garden(Game):
    id = "garden"
    title = "Garden"

    def deal(self, dice, preset):
        self.water = beds.dry()

    def play(self, move):
        self.water[move] += 1
        self.score = int(self.water.sum())
        self.play_sound("sounds/big splash.wav")

    def show(self):
        plant = Path("Plant.txt").read_text()
        return Grid([[
            Cell(picture="./Rose #1.png", label="rose", move=self.water.argmin()),
            Cell(GREETING, css_class="sign"),
            Cell(plant),
        ]])
'''


def example(name):
    return load_game(EXAMPLES / f"{name}.py")


def printed_games():
    """Each whole game in the README and the tutorial, by its id."""
    pages = [ROOT / "README.md", ROOT / "docs" / "adding-a-game.md"]
    blocks = re.findall(r"```python\n(.*?)```", "".join(p.read_text("utf-8") for p in pages), re.S)
    return {re.search(r'id = "(\w+)"', code)[1]: code for code in blocks if "(Game)" in code}


def write_garden(parent):
    folder = parent / "my garden"
    for inner in ("sounds", "locale", ".git"):
        (folder / inner).mkdir(parents=True)
    texts = {
        "game.py": FOLDER_GAME,
        "beds.py": "import numpy as np\n\ndef dry():\n    return np.zeros(3, int)\n",
        "names.py": "GREETING = '<b>Hello</b>'\n",
        "plant.txt": "fern",
        "style.css": ".sign { color: rgb(1, 2, 3); background-image: url(rose%20%231.png); }",
        "locale/zh_Hant.po": 'msgid "Garden"\nmsgstr "花園"\n\nmsgid "fern"\nmsgstr "蕨"\n',
        "test_garden.py": "import pytest\n",
        ".git/config": "private",
    }
    for name, text in texts.items():
        (folder / name).write_text(text, encoding="utf-8")
    Image.new("RGB", (16, 16), "red").save(folder / "rose #1.png")
    with wave.open(sound := io.BytesIO(), "wb") as file:
        file.setparams((1, 2, 22050, 0, "NONE", ""))
        file.writeframes(bytes(4410))
    (folder / "sounds" / "big splash.wav").write_bytes(sound.getvalue())
    return folder
