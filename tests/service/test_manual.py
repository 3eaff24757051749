"""The manual's examples, run as written."""

import doctest
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.stores import missing

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def test_the_readmes_library_example_runs():
    failed, tried = doctest.testfile(str(ROOT / "README.md"), module_relative=False)
    assert (failed, bool(tried)) == (0, True)


@pytest.mark.parametrize("page", ["README.md", "docs/api.md"])
def test_a_curl_example_prints_what_its_comments_say(server, page):
    if not shutil.which("curl"):
        missing("curl")
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
    [script] = [block for block in blocks if "curl" in block]
    script = script.replace("localhost:8080", server.http)
    result = subprocess.run(["bash", "-ec", script], capture_output=True, text=True, check=True)
    assert result.stdout.splitlines() == re.findall(r"^# (.*)", script, re.MULTILINE)


def test_every_link_in_the_manual_leads_to_a_file():
    links = [
        page.parent / link
        for page in PAGES
        for link in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    ]
    assert len(links) > len(PAGES)
    assert [link for link in links if not link.exists()] == []


def anchors(page):
    """As GitHub makes them from headings."""
    prose = re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)
    headings = re.findall(r"^#+ (.*)", prose, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_anchor_in_the_manual_leads_to_a_heading():
    links = [
        (page.name, page.parent / (file or page.name), anchor)
        for page in PAGES
        for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)\)", page.read_text())
    ]
    assert len(links) > len(PAGES)
    broken = [(page, to.name, anchor) for page, to, anchor in links if anchor not in anchors(to)]
    assert broken == []


def test_the_manual_lists_every_reason_that_the_source_gives():
    sources = [*(ROOT / "engine").rglob("*.py"), *(ROOT / "service").rglob("*.py")]
    code = "".join(path.read_text() for path in sources)
    reasons = set(re.findall(r'(?<!get)(?<!pop)\(\s*"([A-Z]+(?:_[A-Z]+)+)",', code))
    manual = "".join(page.read_text() for page in PAGES)
    assert {"BAD_STATE", "CARD_NOT_HELD"} <= reasons
    assert {reason for reason in reasons if f"`{reason}`" not in manual} == set()
