"""The pinned lists must follow pyproject.toml. If one of these fails, run `make requirements`."""

import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
EXTRAS = {"requirements.txt": ["test"], "requirements-dev.txt": ["test", "dev"]}


def pins(name):
    """The (package, version) pairs of a list that holds only this project and exact pins."""
    lines = (ROOT / name).read_text(encoding="utf-8").splitlines()
    project, *others = [line for line in lines if not line.startswith("#")]
    assert project == "-e ."
    found = set()
    for requirement in map(Requirement, others):
        (pin,) = requirement.specifier
        assert pin.operator == "=="
        found.add((canonicalize_name(requirement.name), pin.version))
    return found


def declared(extras):
    optional = [line for extra in extras for line in PROJECT["optional-dependencies"][extra]]
    return map(Requirement, PROJECT["dependencies"] + optional)


@pytest.mark.parametrize("name", EXTRAS)
def test_the_pins_satisfy_pyproject(name):
    pinned = pins(name)
    for need in declared(EXTRAS[name]):
        versions = [version for package, version in pinned if package == need.name]
        assert versions, f"{need.name} is not pinned"
        assert all(version in need.specifier for version in versions), need


def test_installing_the_tools_changes_none_of_the_course_s_pins():
    assert pins("requirements.txt") <= pins("requirements-dev.txt")


def test_all_that_a_learner_installs_has_a_lower_bound():
    assert [need.name for need in declared(["test"]) if ">=" not in str(need.specifier)] == []
