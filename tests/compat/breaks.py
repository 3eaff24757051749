"""A break is allowed if the changelog gives its upgrade step, and names it there in backticks."""

import re

from tests.support.releases import ROOT


def unlisted(release, breaks, changelog=None):
    """`breaks` maps each description to the names that a step must mention."""
    changelog = changelog or (ROOT / "CHANGELOG.md").read_text(encoding="utf-8")
    later = changelog.partition(f"## {release.version}\n")[0]
    steps = "".join(re.findall(r"^### Upgrading\n(.*?)(?=^##|\Z)", later, re.MULTILINE | re.DOTALL))
    named = set(re.findall(r"`([^`]+)`", steps))
    return sorted(what for what, names in breaks.items() if not (names and named >= set(names)))
