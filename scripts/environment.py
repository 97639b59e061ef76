"""Sets up ``.venv`` for ``play`` and ``test``, with the standard library alone.

Each step remembers what it was done for, so a second run takes a moment.
"""

import hashlib
import os
import platform
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PIP = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check"]


def install(*extra_requirements: str) -> None:
    """Make ``.venv``, with the locked packages."""
    if sys.version_info < (3, 11):  # noqa: UP036 - this script may meet any Python
        sys.exit(f"Teabreak needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    _check_macos()
    _make_venv()
    for name in ("play", *extra_requirements):
        _install_locked(name)


def build() -> None:
    """Build the assets, and install Teabreak itself, in place."""
    sys.path.insert(0, str(ROOT))
    from buildkit import node

    if not node.is_on_path():
        _install_locked("node")
    # This says in a line each what it is making, and nothing if all is made.
    run("Building the runtime, pictures and songs", [str(PYTHON), "-m", "buildkit"], is_shown=True)
    in_place = [*PIP, "--no-deps", "--no-build-isolation", "--editable", str(ROOT)]
    _once("Installing Teabreak", ROOT / "pyproject.toml", in_place)


def say(step: str) -> None:
    print(f"» {step}…", file=sys.stderr, flush=True)


def run(step: str, command: list[str], *, is_shown: bool = False) -> None:
    """Unless ``is_shown``, what the command prints is held back, and shown only if it fails."""
    output = sys.stderr if is_shown else subprocess.PIPE
    try:
        done = subprocess.run(command, cwd=ROOT, stdout=output, stderr=subprocess.STDOUT)
    except KeyboardInterrupt:
        sys.exit("Stopped. Run this again to go on from here.")
    if done.returncode:
        sys.stderr.buffer.write(done.stdout or b"")
        sys.exit(f"{step} failed; the cause is above.")


def hand_over(*arguments: str) -> None:
    """Become the environment's Python, which then handles Ctrl-C itself."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda number, frame: None)
    sys.exit(subprocess.call(command))


def _check_macos() -> None:
    """Or pip would try to compile PyAV, and fail after minutes with a message about FFmpeg."""
    version, _, machine = platform.mac_ver()
    if machine == "arm64" and int(version.partition(".")[0] or 14) < 14:
        sys.exit(
            f"On Apple silicon Teabreak needs macOS 14 or later, and this is {version}: PyAV, "
            "which reads songs, has no package for it. Update macOS, or use an Intel Python "
            "under Rosetta (arch -x86_64 python3 scripts/play)."
        )


def _make_venv() -> None:
    # pip comes last, so without it an earlier attempt was cut short.
    if not (PYTHON.exists() and shutil.which("pip", path=PYTHON.parent)):
        say("Making .venv")
        run("Making .venv", [sys.executable, "-m", "venv", "--clear", str(VENV)])


def _install_locked(name: str) -> None:
    locked = ROOT / "requirements" / f"{name}.txt"
    _once(f"Installing the {name} packages", locked, [*PIP, "-r", str(locked)])


def _once(step: str, source: Path, command: list[str]) -> None:
    stamp = VENV / f"{source.name}.done"
    wanted = hashlib.sha256(os.fsencode(ROOT) + source.read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text() != wanted:
        say(step)
        run(step, command)
        stamp.write_text(wanted)
