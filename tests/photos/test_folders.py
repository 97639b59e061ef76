import json
import os
from pathlib import Path

import pytest

from teabreak import DataError
from teabreak.core.offline import SITE_DECKS
from teabreak.site.files import Site, read
from teabreak.site.photos import decks
from teabreak.site.photos.decks import SiteDecks
from teabreak.site.publishing import publish
from tests.photos import samples


@pytest.fixture
def family(tmp_path):
    return fill(tmp_path / "Family", {"one.jpg": samples.turned(6), "two.jpg": samples.turned(3)})


def fill(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def pairs_in(*folders):
    return {f"{name}/{n}.jpg": samples.numbered(n) for name in folders for n in (1, 2)}


def sizes(source):
    return [(deck.name, len(deck.photos)) for deck in SiteDecks(source).decks]


def site_of(source):
    SiteDecks(source).add_to(site := Site())
    return site


def pictures_in(site):
    (deck,) = json.loads(site.files[site.addresses[SITE_DECKS]])
    return [read(site.files[address]) for address in deck["addresses"]]


def test_each_folder_is_a_deck_with_the_folders_own_first(family):
    fill(family, pairs_in("Year 10", "Year 2", "Year 2/海邊", "Year 10/海邊"))
    assert [name for name, _ in sizes(family)] == [
        "Family",
        "Year 2",
        "海邊",
        "Year 10",
        "海邊 (2)",
    ]
    assert len({deck.id for deck in SiteDecks(family).decks}) == 5


def test_the_current_folder_is_named_too(family, monkeypatch):
    monkeypatch.chdir(family)
    assert sizes(Path()) == [("Family", 2)]


def test_twins_are_kept_once(family):
    fill(family, {"one copy.png": samples.turned(6)})
    assert sizes(family) == [("Family", 2)]


def test_what_cameras_and_computers_leave_is_passed_over_in_silence(family, capsys):
    litter = [".DS_Store", "._one.jpg", "Thumbs.db", "desktop.ini", "one.AAE", "one.jpg.xmp"]
    litter += ["one.jpg.json", "one.MOV", "two.mp4", "two.CR2"]
    fill(family, dict.fromkeys(litter, b"\0\0\0\x14ftypqt  \0\0\0\0qt  "))
    fill(family, {"film.THM": samples.numbered(5), **pairs_in("@eaDir", ".thumbnails")})
    publish(site_of(family), family / "site")
    if os.name == "posix":
        (family / "loop").symlink_to(family)
        os.mkfifo(family / "pipe")
    assert sizes(family) == [("Family", 2)]
    assert "Skipped" not in capsys.readouterr().err


def test_unreadable_pictures_are_reported_and_the_rest_go_on(family, capsys):
    bad = {name.replace("<b>", "[b]"): file for name, file in samples.bad_files().items()}
    bad["half.heic"] = bad.pop("half.heif")
    bad["album.livp"] = bad.pop("album.zip")
    fill(family, {name: data for name, (data, _) in bad.items()} | {"alone.NEF": b"MM\0*"})
    with (family / "huge.jpg").open("wb") as file:
        file.truncate(100_000_001)
    assert sizes(family) == [("Family", 2)]
    lines = capsys.readouterr().err.splitlines()
    causes = {name: cause for name, (_, cause) in bad.items()}
    for name, cause in {**causes, "huge.jpg": "100 MB", "alone.NEF": "raw file"}.items():
        assert any(name in line and cause in line for line in lines), name


def test_a_folder_with_too_little_to_play_is_refused(family):
    (family / "two.jpg").unlink()
    with pytest.raises(DataError, match="at least two"):
        SiteDecks(family)


def test_the_site_holds_no_original_name_path_or_camera_data(family, tmp_path):
    before = {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in family.iterdir()}
    site = site_of(family)
    everything = " ".join(site.files).encode() + b"".join(map(read, site.files.values()))
    for secret in [*samples.SECRETS, b"one.jpg", b"Exif", tmp_path.name.encode()]:
        assert secret not in everything
    assert [samples.wrong_with(each, samples.QUARTERS) for each in pictures_in(site)] == [None] * 2
    assert before == {
        path: (path.read_bytes(), path.stat().st_mtime_ns) for path in family.iterdir()
    }


def test_only_a_changed_picture_is_converted_again(family, monkeypatch):
    SiteDecks(family)
    converted, convert = [], decks.convert
    monkeypatch.setattr(decks, "convert", lambda data: converted.append(data) or convert(data))
    fill(family, {"two.jpg": samples.numbered(2)})
    SiteDecks(family)
    assert converted == [samples.numbered(2)]


def test_a_damaged_or_unwritable_cache_changes_nothing(family, tmp_path):
    expected = pictures_in(site_of(family))
    cache = tmp_path / "cache/photos"
    for pattern in ("*.jpg", "*.id"):
        for entry in cache.glob(pattern):
            entry.write_bytes(entry.read_bytes()[:20] + b"\0\xff")
        assert pictures_in(site_of(family)) == expected
    cache.rename(tmp_path / "gone")
    cache.touch()
    assert pictures_in(site_of(family)) == expected


def test_a_deck_file_stands_in_for_a_folder():
    source = Path(__file__).parent / "version-1.teadeck"
    (deck,) = SiteDecks(source).decks
    assert (deck.name, deck.photos[1].aspect) == ("外婆家 & friends", 1)  # as it was cropped
    assert samples.wrong_with(pictures_in(site_of(source))[0], samples.QUARTERS) is None


def names_in(folder):
    return [photo.name for photo in SiteDecks(folder).decks[0].photos]


@pytest.mark.parametrize(
    ("encoding", "line_end"), [("utf-8", "\n"), ("utf-8-sig", "\r"), ("utf-16", "\r\n")]
)
def test_names_come_from_captions_however_they_were_saved(tmp_path, encoding, line_end):
    names = ["a.jpg", "Cafe\u0301.JPG", "1\u202fPM.jpg", "unnamed.jpg"]
    family = fill(tmp_path, {name: samples.numbered(number) for number, name in enumerate(names)})
    assert names_in(family) == [""] * 4
    lines = ["a.jpg: Mia: age 2 ", "", "caf\u00e9.jpg\tZo\u00eb", "1 PM.jpg\uff1a外婆"]
    (family / "Captions.txt").write_bytes(line_end.join(lines).encode(encoding))
    assert sorted(names_in(family)) == ["", "Mia: age 2", "Zo\u00eb", "外婆"]


@pytest.mark.parametrize(
    ("captions", "names", "cause"),
    [
        (b"1.jpg: Mia\ngone.jpg: Tom", ["Mia", ""], "line 2 of"),
        (b"1.jpg: Mia\n1.jpg: Tom", ["Mia", ""], "An earlier line names 1.jpg"),
        (b"1.jpg: " + b"x" * 41, ["", ""], "up to 40 characters"),
        (b'1.jpg,Mia\n2.jpg,"Tom', ["Mia", ""], "quotation marks do not pair"),
        (b"1.jpg,Our dog, Rex\n2.jpg,Tom", ["", "Tom"], "a comma in quotation marks"),
        (b"{\\rtf1 1.jpg: Mia}", ["", ""], "not plain text"),
        (b"1.jpg,\n2.jpg,", ["", ""], "gives no picture"),
    ],
)
def test_a_caption_that_cannot_be_used_is_reported(tmp_path, capsys, captions, names, cause):
    family = fill(
        tmp_path,
        {"1.jpg": samples.numbered(1), "2.jpg": samples.numbered(2), "captions.txt": captions},
    )
    assert names_in(family) == names
    assert cause in " ".join(capsys.readouterr().err.split())


def two_pictures_and(folder, name, data):
    return fill(folder, {"1.jpg": samples.numbered(1), "2.jpg": samples.numbered(2), name: data})


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("captions.txt.txt", "1.jpg: Granny\r\n2.jpg: Our dog, Rex\r\n"),
        ("captions.txt", '1.jpg\tGranny\r\n2.jpg\t"Our dog, Rex"\r\n'),
        ("captions.csv", '1.jpg,Granny,2019\n,,\n2.jpg,"Our dog,\nRex",\n'),
        ("captions.csv", "1;1.jpg;Granny\n2;2.jpg;Our dog, Rex"),
        ("Captions.CSV", 'Name,Year,Caption\n1.jpg,2019,Granny\n2.jpg,,"Our dog, Rex"'),
        ("captions.tsv", "Granny\t1.jpg\nOur dog, Rex\t2.jpg"),
    ],
)
def test_names_come_from_a_spreadsheet(tmp_path, capsys, file, text):
    assert names_in(two_pictures_and(tmp_path, file, text.encode())) == ["Granny", "Our dog, Rex"]
    assert "Skipped" not in capsys.readouterr().err


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("big5", "外婆"),
        ("gbk", "外婆"),
        ("cp1252", "Zoë"),
        ("utf-16-le", "外婆"),
        ("utf-16-be", "Zoë"),
    ],
)
def test_a_name_in_an_unmarked_encoding_is_read_and_shown(tmp_path, capsys, encoding, name):
    family = two_pictures_and(tmp_path, "captions.csv", f"1.jpg,{name}\r\n".encode(encoding))
    assert names_in(family) == [name, ""]
    assert name in capsys.readouterr().err


@pytest.mark.parametrize("file", ["captions.xlsx", "caption.txt", "captions (1).csv"])
def test_a_file_that_only_looks_like_captions_is_named(tmp_path, capsys, file):
    assert names_in(two_pictures_and(tmp_path, file, b"1.jpg: Mia")) == ["", ""]
    assert f"{file}: Captions are read from" in capsys.readouterr().err
