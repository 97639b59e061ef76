"""A site with a fifth game, the kit's example of Lights, as the command builds it."""

import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from buildkit.places import ROOT


class PlainFileServer(SimpleHTTPRequestHandler):
    def guess_type(self, path):
        """Like many static hosts, it has never heard of WebAssembly."""
        return "application/octet-stream" if path.endswith(".wasm") else super().guess_type(path)

    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    site = tmp_path_factory.mktemp("www") / "family" / "games"
    build = ["build", site, "--game", ROOT / "examples" / "lights.py"]
    subprocess.run([sys.executable, "-m", "teabreak", *build], check=True)
    return site


@pytest.fixture(scope="session")
def lights_url(built_site):
    """The built site on a sub-path of a plain file server."""
    handler = partial(PlainFileServer, directory=built_site.parents[1])
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/family/games/"
        server.shutdown()
