"""Which of an author's files go into a site, and when a build stops."""

import io
from base64 import b64decode, b64encode

import pytest
from PIL import Image, PngImagePlugin

from teabreak import DataError
from teabreak.commands.games import list_files
from teabreak.site.kit.files import Files
from teabreak.site.kit.pictures import without_metadata
from teabreak.site.kit.watching import OwnGames
from tests.kit.games import write_garden

TEA = """from pathlib import Path
from teabreak.kit import Cell, Game, Grid
{top}
class Tea(Game):
    id, title = "tea", "Tea"
    extra_files = {patterns}

    def deal(self, dice, preset):
        self.word, self.turn = {word}, 0

    def play(self, move):
        self.turn += 1
        self.outcome = "won" if self.turn == 3 else None
        {play}

    def show(self):
        return Grid([[Cell(self.word, picture={picture}, move=1)]])
"""


def photo(format, **options):
    exif = Image.Exif()
    exif[0x010F], exif[0x0112] = "Private", options.pop("turn", 1)
    image = Image.linear_gradient("L").resize((16, 8)).convert(options.pop("mode", "RGB"))
    image.save(file := io.BytesIO(), format, exif=exif, **options)
    return file.getvalue()


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)


def tea(**parts):
    usual = {"top": "", "patterns": [], "word": "'tea'", "play": "", "picture": "''"}
    return TEA.format(**usual | parts)


@pytest.mark.build
@pytest.mark.parametrize("given", ["", "game.py"], ids=["a folder", "a file"])
def test_only_what_a_game_uses_is_published_and_the_rest_is_named(tmp_path, given):
    source = tea(
        top="import words\nif __name__ == '__main__':\n    open('credentials.json')",
        patterns=["bird*.jpg", "*.txt.d/*"],
        word="words.FIRST + open('Data\\\\more.txt').read() + 'notes' + '../outside.txt'",
        picture="f'bird{self.turn % 2}.jpg'",
    )
    used = {
        "game.py": source,
        "words.py": "from pathlib import Path\nFIRST = (Path('data') / 'words.txt').read_text()",
        "data/words.txt": "oolong",
        "data/more.txt": "sencha",
        "bird0.jpg": photo("JPEG"),
        "bird1.jpg": photo("JPEG"),
        "style.css": "a { background: url(art/Paper.png) }",
        "art/paper.png": photo("PNG"),
        "locale/zh_Hant.po": 'msgid "Tea"\nmsgstr "茶"\n',
    }
    private = ["credentials.json", "notes", "data/words.txt.bak", "deploy.py", ".env"]
    write(folder := tmp_path / "tea", used | dict.fromkeys(private, "Private"))
    write(tmp_path, {"outside.txt": "Private", "outside.jpg": photo("JPEG")})
    (folder / "bird2.jpg").symlink_to(tmp_path / "outside.jpg")
    (folder / "up.txt.d").symlink_to(tmp_path)

    (game,) = OwnGames([folder / given], pytest.fail, for_build=True).now()
    assert game.contents.keys() == used.keys()
    in_tile = b64decode(game.tile.partition("base64,")[2].partition('"')[0])
    assert in_tile.startswith(b"\xff\xd8")
    assert not any(b"Private" in content for content in [*game.contents.values(), in_tile])
    list_files([game], (said := []).append)
    assert all(name in said[0] for name in used)
    assert all(name in said[1] for name in [*private, "bird2.jpg (a link out of the folder)"])


def test_a_game_that_is_a_link_out_of_its_folder_is_refused(tmp_path):
    write(tmp_path, {"outside.py": tea(), "tea/notes": ""})
    (tmp_path / "tea" / "game.py").symlink_to(tmp_path / "outside.py")
    with pytest.raises(DataError, match=r"game\.py is a link out of the folder"):
        OwnGames([tmp_path / "tea"], pytest.fail)


def test_a_picture_is_found_however_a_system_would_spell_it(tmp_path):
    source = "'images\\\\cup.png', './images/cup.png', 'IMAGES/Cup.png', '/images/cup.png'"
    write(tmp_path, {"game.py": source, "images/cup.png": ""})
    files = Files(tmp_path, [tmp_path / "game.py"])
    spelt = ["images\\cup.png", "./images/cup.png", "IMAGES/Cup.png"]
    assert files.spellings == dict.fromkeys(spelt, "images/cup.png")


def test_a_folders_modules_are_followed_by_plain_and_relative_names(tmp_path):
    folder = write_garden(tmp_path)
    write(folder, {"site/.teabreak-build": "", "site/old.css": ""})
    files = Files(folder, [folder / "game.py"])
    assert {"beds.py", "names.py", "plant.txt", "sounds/big splash.wav"} < files.taken.keys()
    assert files.left_out() == ["site/", "test_garden.py", ".git/"]


@pytest.mark.build
@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ({"top": "import random", "word": "str(random.random())"}, "it used random.*line 9"),
        ({"top": "import random\nWORD = str(random.random())", "word": "WORD"}, "is imported"),
        ({"top": "from datetime import date\nDAY = date.today()"}, "read the clock.*line 4"),
        ({"play": "open('words' + '.txt')"}, "words.txt.*line 14.*source or extra_files"),
        ({"play": "self.turn > 9 and open(f'word{move}.txt')"}, r'such as "word\*.txt"'),
        ({"top": "KIND = 'koi8-r'", "play": "'a'.encode(KIND)"}, "encoding koi8.r.*line 14"),
        ({"word": "1 / 0"}, "raised ZeroDivisionError.*line 9"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_build_stops_where_saves_or_the_site_would_go_wrong(tmp_path, parts, cause):
    write(tmp_path, {"tea.py": tea(**parts), "words.txt": "oolong"})
    with pytest.raises(DataError, match=cause):
        OwnGames([tmp_path / "tea.py"], pytest.fail, for_build=True)


@pytest.mark.build
def test_an_icon_does_not_hide_that_worked_out_pictures_are_missing(tmp_path):
    source = tea(picture="f'{self.turn}.png' if self.turn > 9 else ''")
    write(tmp_path, {"tea.py": source, "icon.png": photo("PNG"), "10.png": photo("PNG")})
    with pytest.raises(DataError, match=r"such as 10\.png, which is not published"):
        OwnGames([tmp_path / "tea.py"], pytest.fail, for_build=True)


@pytest.mark.build
def test_a_jpeg_with_a_rare_ending_loses_its_metadata_too(tmp_path):
    style = "a { background: url(paper.jfif) }"
    write(tmp_path, {"tea.py": tea(), "style.css": style, "paper.jfif": photo("JPEG")})
    (game,) = OwnGames([tmp_path / "tea.py"], pytest.fail).now()
    assert b"Private" not in game.contents["paper.jfif"]


@pytest.mark.build
def test_a_lesser_fault_is_told_and_the_build_goes_on(tmp_path):
    write(tmp_path, {"tea.py": tea(play="self.score += 0.5; self.turn == 2 and self.typo")})
    OwnGames([tmp_path / "tea.py"], (said := []).append, for_build=True)
    assert [line.split()[1] for line in said] == ["has", "raised"]


NOTES = PngImagePlugin.PngInfo()
NOTES.add_text("Author", "Private")
FRAMES = {"save_all": True, "append_images": [Image.new("RGB", (16, 8), "red")]}


@pytest.mark.parametrize(
    ("format", "options"),
    [
        ("JPEG", {"comment": "Private", "turn": 6}),
        ("JPEG", {"mode": "CMYK"}),
        ("PNG", {"pnginfo": NOTES, "turn": 6, "mode": "RGBA"}),
        ("PNG", FRAMES),
        ("WEBP", {"xmp": b"Private", **FRAMES}),
        ("GIF", {"comment": "Private", "loop": 0, **FRAMES}),
    ],
)
def test_a_picture_loses_its_metadata_and_nothing_else(format, options):
    def seen(data):
        image = Image.open(io.BytesIO(data))
        turn, frames = image.getexif().get(0x0112, 1), getattr(image, "n_frames", 1)
        return image.convert("RGBA").tobytes(), turn, frames, image.info.get("loop")

    stripped = without_metadata("a.png", original := photo(format, **options))
    assert (b"Private" in original, b"Private" in stripped) == (True, False)
    assert seen(stripped) == seen(original)


def test_a_drawing_loses_its_notes_and_those_of_a_photo_in_it():
    def svg(notes, picture):
        return b'<svg%s<image href="data:image/jpeg;base64,%s"/></svg>' % (
            notes,
            b64encode(picture),
        )

    notes = b' sodipodi:docname="Private"><!-- Private --><metadata>Private</metadata>'
    plain = without_metadata("a.jpg", photo("JPEG"))
    assert without_metadata("a.svg", svg(notes, photo("JPEG"))) == svg(b">", plain)
    with pytest.raises(ValueError, match=r"a\.png is not a picture"):
        without_metadata("a.png", b"text")
