"""Running the programs beside this file, which use only what the first release had."""

import json
from pathlib import Path

PROGRAMS = Path(__file__).with_name("programs")


def run(release, program, *arguments, given=None):
    """What it prints, on that release's library and client. It reads and writes JSON."""
    return json.loads(release.python(PROGRAMS / program, *arguments, stdin=json.dumps(given)))
