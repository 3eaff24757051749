"""The guide's examples, run as written."""

import doctest
from pathlib import Path

from tests.support.admin import ADMIN

GUIDE = Path(__file__).parents[2] / "docs" / "hosting.md"


def test_the_guide_runs(server):
    given = {"address": server.http, "admin_key": ADMIN["x-api-key"]}
    failed, tried = doctest.testfile(str(GUIDE), module_relative=False, globs=given)
    assert (failed, bool(tried)) == (0, True)
