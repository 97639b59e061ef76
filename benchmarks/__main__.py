"""``python -m benchmarks`` measures the page's speed; ``--all`` adds every other benchmark.

Each runs in a process of its own, one after another. Leave the machine otherwise idle.
"""

import pkgutil
import subprocess
import sys
from pathlib import Path

SPEED = (
    "start",
    "history",
    "links",
    "frames",
    "slow_phone",
    "same_click",
    "leaks",
    "kit",
    "chain_scaling",
    "leaves_scaling",
)


def every_benchmark() -> list[str]:
    folder = Path(__file__).parent
    names = [module.name for module in pkgutil.iter_modules([str(folder)])]
    return [
        name
        for name in names
        if name == "daily" or (name != "__main__" and _has_main(folder / f"{name}.py"))
    ]


def _has_main(path: Path) -> bool:
    return "\ndef main(" in path.read_text("utf-8")


def succeeds(name: str) -> bool:
    print(f"\n== {name}", flush=True)
    return subprocess.call([sys.executable, "-m", f"benchmarks.{name}"]) == 0


# Edited source would otherwise be compiled in the page, and timed.
subprocess.run([sys.executable, "-m", "buildkit"], check=True)
chosen = every_benchmark() if "--all" in sys.argv else SPEED
if failed := [name for name in chosen if not succeeds(name)]:
    sys.exit(f"These did not finish: {', '.join(failed)}")
