"""The optional build that compiles the hottest modules with mypyc.

`HATCH_BUILD_HOOKS_ENABLE=1 pip install .` turns it on. It works on a copy: an extension left
among the sources would be imported in place of the module that it came from, however stale.
"""

import shutil
from contextlib import chdir
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PACKAGE = Path(__file__).parent / "cardwright"
# docs/bots.md says what these modules must keep to.
COMPILED = """
    bots/chance bots/prospects bots/trick_deals bots/trick_model bots/unseen
    core/card_sets core/packs core/shuffle core/tricks
    hearts/hand hearts/legality hearts/passing hearts/scoring
    hearts/bot/endings hearts/bot/judgement hearts/bot/model hearts/bot/moon
    hearts/bot/passing hearts/bot/outlook hearts/bot/tactics
    spades/bidding spades/hand spades/leading spades/scoring
    spades/bot/bidding spades/bot/deals spades/bot/judgement spades/bot/model spades/bot/opening
    spades/bot/outlook spades/bot/stakes spades/bot/tactics
    makao/powers makao/turns
    makao/bot/judgement makao/bot/memory makao/bot/outlook makao/bot/playout makao/bot/position
"""


class CompileHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        self._scratch = TemporaryDirectory()
        folder = Path(self._scratch.name)
        for extension in compile_copy(folder):
            build_data["force_include"][str(extension)] = extension.relative_to(folder).as_posix()
        build_data.update(pure_python=False, infer_tag=True)


def compile_copy(folder: Path) -> list[Path]:
    """Copy the package into a folder, and compile it there. Returns the extensions made."""
    from mypyc.build import mypycify
    from setuptools import setup

    shutil.copytree(PACKAGE, folder / PACKAGE.name, dirs_exist_ok=True)
    with chdir(folder):
        sources = [f"{PACKAGE.name}/{module}.py" for module in COMPILED.split()]
        modules = mypycify(sources, debug_level="0", group_name=f"{PACKAGE.name}._compiled")
        setup(ext_modules=modules, packages=[], script_args=["--quiet", "build_ext", "--inplace"])
    return sorted((folder / PACKAGE.name).rglob(f"*{EXTENSION_SUFFIXES[0]}"))
