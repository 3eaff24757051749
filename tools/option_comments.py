"""Write the comments of each game's options message from the engine's own `Option`s."""

import json
import re
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path
from pkgutil import resolve_name

from cardwright.errors import either
from cardwright.registry import OWN_ENTRIES, Ruleset

_COMMENTED_FIELD = re.compile(r"(?:  //.*\n)*(  optional \w+ (\w+) = \d+;\n)")


def commented_files(folder: Path) -> Iterator[tuple[Path, str]]:
    """Each game's .proto file, with the text that it should have."""
    for entry in OWN_ENTRIES:
        rulesets = resolve_name(entry)
        path = folder / f"{rulesets[0].game}.proto"
        yield path, _commented(path.read_text(), rulesets)


def _commented(text: str, rulesets: Sequence[Ruleset]) -> str:
    start = text.index(f"message {rulesets[0].game.capitalize()}Options {{")
    end = text.index("\n}", start) + 1
    fields = _COMMENTED_FIELD.sub(lambda at: _comment(at[2], rulesets) + at[1], text[start:end])
    return text[:start] + fields + text[end:]


def _comment(name: str, rulesets: Sequence[Ruleset]) -> str:
    having = {r.id: option for r in rulesets for option in r.options if option.name == name}
    option, *others = having.values()
    said = [option.description]
    if option.bounds:
        said.append("From {:,} to {:,}.".format(*option.bounds))
    elif option.choices:
        said.append(f"One of {either(list(map(json.dumps, option.choices)))}.")
    if option.default is not None and all(other.default == option.default for other in others):
        said.append(f"Default {json.dumps(option.default)}.")
    if len(having) < len(rulesets):
        said.append(f"Only in {either(list(having))}.")
    lines = textwrap.wrap(" ".join(said), 95, break_on_hyphens=False)
    return "".join(f"  // {line}\n" for line in lines)
