import os
import subprocess
import sys
from zipfile import ZipFile

from buildkit.places import ROOT


def test_a_wheel_carries_everything_and_builds_the_site_from_any_folder(tmp_path):
    pack = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(pack, cwd=ROOT, check=True)
    with ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")

    # With nothing on PATH there is no Node to fall back on.
    elsewhere = os.environ | {"PYTHONPATH": str(tmp_path / "installed"), "PATH": ""}
    script = "import teabreak.cli; print(teabreak.__file__); teabreak.cli.main()"
    build = [sys.executable, "-c", script, "build", "site"]
    done = subprocess.run(build, cwd=tmp_path, env=elsewhere, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith(str(tmp_path / "installed"))

    files = {path.name: path for path in (tmp_path / "site").rglob("*")}
    needed = "index.html pyodide.asm.wasm numpy.zip fredoka.woff2 canon.mp3 fox.svg zh-Hant.json"
    assert set(needed.split()) <= set(files)
    with ZipFile(files["same.zip"]) as code:
        assert "teabreak/games/same/rules/board.pyc" in code.namelist()
    notices = files["licences.txt"].read_text(encoding="utf-8")
    for owner in ("Pyodide", "NumPy", "Fredoka", "Lucide", "Microsoft", "Alexander Holm", "heif"):
        assert owner in notices
