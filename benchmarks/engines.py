"""Other copies of the engine, loaded beside the installed one so that they can take turns."""

import importlib
import sys
from pathlib import Path
from types import ModuleType

from tests.support.releases import released

PACKAGE = "cardwright"


def engine_in(folder: Path) -> ModuleType:
    """The `cardwright` package of a folder. It shares no module with any other copy."""
    installed = _unload()
    sys.path.insert(0, str(folder))
    try:
        return importlib.import_module(PACKAGE)
    finally:
        sys.path.remove(str(folder))
        _unload()
        sys.modules.update(installed)


def released_engine() -> ModuleType:
    return engine_in(released().root / "engine")


def _unload() -> dict[str, ModuleType]:
    names = [name for name in sys.modules if name.partition(".")[0] == PACKAGE]
    return {name: sys.modules.pop(name) for name in names}
