import gzip
import http.client
from contextlib import closing
from urllib.parse import urlsplit

import brotli
import pytest

from teabreak.site import compression
from teabreak.site.access import Access
from teabreak.site.server import serving


def get(url, path=None, method="GET", **headers):
    """Sends the path exactly as it is written, and does not unpack the answer."""
    parts = urlsplit(url)
    with closing(http.client.HTTPConnection(parts.netloc)) as connection:
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request(method, path or parts.path, headers=headers)
        response = connection.getresponse()
        response.body = response.read()
        return response


@pytest.fixture
def url(small_site):
    with serving(small_site) as address:
        yield address


def files_at(url):
    return {line.rpartition(".")[2]: url + line for line in get(url).body.decode().splitlines()}


def test_files_have_their_types_and_only_hashed_ones_are_cached(url):
    page, files = get(url), {kind: get(address) for kind, address in files_at(url).items()}
    assert page.headers["Content-Type"] == "text/html; charset=utf-8"
    assert page.headers["Cache-Control"] == "no-cache"
    assert "script-src 'self' 'wasm-unsafe-eval';" in page.headers["Content-Security-Policy"]
    assert [file.headers.get_content_type() for file in files.values()] == [
        "text/javascript",
        "application/wasm",
        "audio/mpeg",
    ]
    assert all("immutable" in file.headers["Cache-Control"] for file in files.values())
    assert get(url, "/assets/0/gone.css").headers["Cache-Control"] == "no-cache"


def test_text_comes_in_the_best_encoding_that_the_browser_takes(url, sources):
    for accepted, encoding, unpack in [
        ("gzip, deflate, br, zstd", "br", brotli.decompress),
        ("gzip, deflate", "gzip", gzip.decompress),
        ("br;q=0, gzip", "gzip", gzip.decompress),
        ("identity", None, bytes),
    ]:
        response = get(files_at(url)["mjs"], Accept_Encoding=accepted)
        assert response.headers["Content-Encoding"] == encoding
        assert response.headers["Vary"] == "Accept-Encoding"
        assert unpack(response.body) == (sources / "boot.mjs").read_bytes()


def test_nothing_large_is_compressed_twice(small_site, sources, monkeypatch):
    (sources / "runtime.wasm.br").write_bytes(b"made with the package")
    first = compression.compressed(sources / "boot.mjs", "br")
    monkeypatch.delattr(brotli, "compress")
    with serving(small_site) as url:
        assert get(files_at(url)["mjs"], Accept_Encoding="br").body == first
        assert get(files_at(url)["wasm"], Accept_Encoding="br").body == b"made with the package"


def test_a_song_can_be_fetched_in_parts(url):
    part = get(files_at(url)["mp3"], Range="bytes=10-12", Accept_Encoding="br")
    assert (part.status, part.body) == (206, bytes([10, 11, 12]))


def test_a_reload_shows_an_edit_and_an_open_page_never_gets_a_mix(url, sources):
    before, script = files_at(url), (sources / "boot.mjs").read_bytes()
    (sources / "boot.mjs").write_text("edited")
    (sources / "song.mp3").write_text("rendered again")
    assert get(files_at(url)["mjs"]).body == b"edited"
    assert get(before["mjs"]).body == script
    assert get(before["mp3"]).status == 404


def test_a_broken_edit_is_reported_and_the_server_outlives_it(url, sources, capsys):
    (sources / "boot.mjs").rename(sources / "moved")
    assert get(url).status == 500
    assert capsys.readouterr().err.count("\n") == 1
    (sources / "moved").rename(sources / "boot.mjs")
    assert get(url).status == 200


def test_nothing_outside_the_site_is_served(url, sources):
    (private := sources / "private.txt").write_text("private")
    beside = urlsplit(files_at(url)["mp3"]).path.replace("song.mp3", private.name)
    for path in [
        beside,
        "/../private.txt",
        "/%2e%2e/private.txt",
        f"/{private}",
        "/assets/",
        "/%00",
    ]:
        assert get(url, path).status == 404
    assert get(url, method="POST").status == 405


def test_foreign_host_names_are_refused(url):
    for host in ["example.test", "localhost.example.test:80", "127.0.0.1@example.test", ""]:
        assert get(url, Host=host).status == 403
    assert get(url, Host="LocalHost:8000").status == 200


def test_without_the_secret_path_nothing_is_served(small_site):
    with serving(small_site, Access(root="/secret/").also_named(["Teabreak.test"])) as url:
        song = urlsplit(files_at(url)["mp3"]).path
        assert get(url, song, Host="teabreak.test").status == 200
        assert get(url, "/secret").headers["Location"] == "/secret/"
        for path in ["/", "/index.html", song.removeprefix("/secret"), "/secre/", "/%E8%8C%B6/"]:
            response = get(url, path)
            assert response.status == 404
            assert "secret" not in f"{response.headers}{response.body}"
