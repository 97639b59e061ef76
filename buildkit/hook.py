"""The Hatchling hook that makes ``teabreak/_assets`` before a wheel is packed."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class AssetsHook(BuildHookInterface[Any]):
    def dependencies(self) -> list[str]:
        sys.path.insert(0, self.root)
        from buildkit import node

        return [] if node.is_on_path() else [node.FALLBACK]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        subprocess.run([sys.executable, "-m", "buildkit"], cwd=self.root, check=True)
        if version != "editable":  # for ``teabreak new --like``
            for file in Path(self.root, "examples").glob("*.py"):
                build_data["force_include"][str(file)] = f"teabreak/_examples/{file.name}"
