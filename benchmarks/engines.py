"""Other copies of the engine, loaded beside the installed one so that they can take turns."""

import importlib
import sys
from functools import cache
from pathlib import Path
from types import ModuleType

from tests.support.releases import ROOT, released

PACKAGE = "cardwright"


@cache  # an extension can be loaded only once
def engine_in(folder: Path) -> ModuleType:
    """The `cardwright` package of a folder. It shares no module with any other copy."""
    if not (folder / PACKAGE).is_dir():
        raise FileNotFoundError(f"There is no engine in {folder}.")
    installed = _unload()
    sys.path.insert(0, str(folder))
    try:
        engine = importlib.import_module(PACKAGE)
        list(engine.RULESETS)  # found now, while the name means this copy
        return engine
    finally:
        sys.path.remove(str(folder))
        _unload()
        sys.modules.update(installed)


def released_engine() -> ModuleType:
    return engine_in(released().root / "engine")


def compiled_engine() -> ModuleType:
    """The one that `make build/compiled` installs."""
    return engine_in(ROOT / "build" / "compiled")


def _unload() -> dict[str, ModuleType]:
    names = [name for name in sys.modules if name.partition(".")[0] == PACKAGE]
    return {name: sys.modules.pop(name) for name in names}
