"""The engine's pages, held against the engine.

After changing a sentence, write the page of codes again: python -m tests.engine.test_docs
"""

import doctest
from pathlib import Path

import pytest

import cardwright.kit
from cardwright.explanations import SENTENCES

DOCS = Path(__file__).resolve().parents[2] / "docs"
ENGINE = DOCS.parent / "engine"


@pytest.mark.parametrize("page", ["library.md", "fair-deals.md", "review.md", "bots.md"])
def test_the_examples_on_a_page_run_as_shown(page):
    result = doctest.testfile(str(DOCS / page), module_relative=False, encoding="utf-8")
    assert result.attempted > 0
    assert result.failed == 0


def not_named_in(page, names):
    content = (DOCS / page).read_text(encoding="utf-8")
    return [name for name in names if f"`{name}`" not in content]


@pytest.mark.parametrize("ruleset", cardwright.RULESETS.values(), ids=cardwright.RULESETS)
def test_a_games_page_names_its_rulesets_options_and_choices(ruleset):
    names = [name for option in ruleset.options for name in (option.name, *option.choices)]
    assert not_named_in(f"rules/{ruleset.game}.md", [ruleset.id, *names]) == []


@pytest.mark.parametrize("ruleset", cardwright.RULESETS)
def test_the_library_page_names_every_field_of_a_view(ruleset):
    view = cardwright.new_game(ruleset).view()
    parts = view, view.seats[0], view.table, view.table.seats[0]
    assert not_named_in("library.md", [name for part in parts for name in part._fields]) == []


def page_of_codes():
    introduction, heading, _ = (DOCS / "codes.md").read_text("utf-8").partition("\n|---|---|\n")
    # Any game's package that is installed has added its own.
    source = "".join(path.read_text("utf-8") for path in ENGINE.rglob("*.py"))
    rows = [
        f"| `{code}` | {template} |\n"
        for code, template in sorted(SENTENCES.items())
        if f'"{code}"' in source
    ]
    return "".join([introduction, heading, *rows])


def test_the_page_of_codes_has_every_sentence():
    assert (DOCS / "codes.md").read_text("utf-8") == page_of_codes()


if __name__ == "__main__":
    (DOCS / "codes.md").write_text(page_of_codes(), "utf-8", newline="\n")
