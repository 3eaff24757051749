"""A program written against a release finds every name that it used."""

import re
from contextlib import suppress

import griffe

from tests.compat.breaks import unlisted
from tests.compat.running import run

# `buf breaking` guards cardwright_api.v1. The packages' other modules are free to change.
RELEASED_MODULES = {
    "cardwright",
    *(f"cardwright.{name}" for name in ("game", "cards", "moves", "events", "views", "errors")),
    *(
        f"cardwright.{game}.{name}"
        for game in ("hearts", "spades", "makao")
        for name in ("view", "options")
    ),
    "cardwright_client",
}


class ReleasedSurface(griffe.Extension):
    def on_module_instance(self, *, mod, **_):
        mod.public = False  # each released one is compared by itself

    def on_class_members(self, *, cls, **_):
        """Griffe knows a dataclass's constructor, but not a named tuple's."""
        if "NamedTuple" in map(str, cls.bases):
            fields = [
                griffe.Parameter(
                    name, kind=griffe.ParameterKind.positional_or_keyword, default=field.value
                )
                for name, field in cls.members.items()
                if field.is_attribute and field.annotation and "property" not in field.labels
            ]
            cls.set_member(
                "__new__", griffe.Function("__new__", parameters=griffe.Parameters(*fields))
            )


def modules_of(release):
    loader = griffe.GriffeLoader(
        extensions=griffe.load_extensions(ReleasedSurface),
        search_paths=release.import_paths,
        allow_inspection=False,
    )
    for package in ("cardwright", "cardwright_client"):
        loader.load(package, try_relative_path=False)
    return loader.modules_collection


def with_aliases_resolved(parent):
    """Griffe compares nothing that has become an alias, by being moved or inherited."""
    for name, member in parent.all_members.items():
        with suppress(griffe.AliasResolutionError):  # it is from another library
            member = parent.members[name] = member.final_target if member.is_alias else member
            if member.is_class:
                with_aliases_resolved(member)
    return parent


def is_still_inherited(found):
    """Griffe looks only at a class's direct bases."""
    if found.kind is not griffe.BreakageKind.CLASS_REMOVED_BASE:
        return False
    return set(map(str, found.old_value)) <= {str(b) for c in found.obj.mro() for b in c.bases}


def test_python_names_and_signatures_are_kept(release, present):
    old, new = modules_of(release), modules_of(present)
    breaks = {
        found.explain(): [found.obj.module.path, found.obj.name]
        for name in RELEASED_MODULES
        for found in griffe.find_breaking_changes(old[name], with_aliases_resolved(new[name]))
        if not is_still_inherited(found)
    }
    assert not (found := unlisted(release, breaks)), "\n".join(found)


def test_routes_flags_and_variables_are_kept(release, present):
    old, new = (set(run(each, "names.py")) for each in (release, present))
    assert "cardwright serve CARDWRIGHT_STORE" in old
    assert unlisted(release, {gone: [gone.split()[2]] for gone in old - new}) == []


def test_reason_codes_are_kept(release, present):
    def source(tree):
        paths = [
            path for part in ("engine", "service") for path in (tree.root / part).rglob("*.py")
        ]
        return "".join(path.read_text(encoding="utf-8") for path in paths)

    manual = "".join(
        page.read_text(encoding="utf-8") for page in (release.root / "docs").rglob("*.md")
    )
    old, new = (
        set(re.findall(r'"([A-Z]+(?:_[A-Z]+)+)"', source(each))) for each in (release, present)
    )
    published = {code for code in old if f"`{code}`" in manual}
    assert "MUST_FOLLOW_SUIT" in published
    assert unlisted(release, {gone: [gone] for gone in published - new}) == []


def test_a_break_is_allowed_only_by_an_upgrade_step_of_a_later_release(release):
    def changelog(version, heading):
        return f"## {version}\n\n### {heading}\n- `gone` is now `new`.\n\n## 1.0.0\n"

    breaks = {"it was removed": ["gone"], "so was this": ["other"]}
    assert unlisted(release, breaks, changelog("9.0.0", "Upgrading")) == ["so was this"]
    assert unlisted(release, breaks, changelog("9.0.0", "Added")) == [*breaks]
    assert unlisted(release, breaks, changelog(release.version, "Upgrading")) == [*breaks]
