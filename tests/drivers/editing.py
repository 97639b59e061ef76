"""Run ``teabreak --game`` as an author would."""

import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def running_teabreak(game: Path) -> Iterator[tuple[str, Path]]:
    """Yields the page's address, and a file beside the game that takes the standard error."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, "-m", "teabreak", "--no-open", f"--port={port}", f"--game={game}"]
    terminal = game.with_name("terminal.txt")
    with (
        terminal.open("w") as errors,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors, text=True) as server,
    ):
        try:
            assert server.stdout is not None
            yield server.stdout.readline().split()[-1], terminal
        finally:
            server.terminate()
