"""The lock against pyproject.toml, with no network. `python lock/make.py --check` resolves it."""

import re
from itertools import combinations
from random import Random

import pytest
from packaging.markers import Marker
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from lock import make

REMAKE = "The lock and pyproject.toml disagree. Run: python lock/make.py"
each_lock = pytest.mark.parametrize("lock", [make.COURSE, make.TEST], ids=lambda lock: lock.name)


def applies(marker, target):
    facts = {
        "sys_platform": target.computer.system,
        "platform_machine": target.computer.machine,
        "python_version": f"3.{target.python}",
    }
    return not marker or marker.evaluate(facts)


@each_lock
def test_the_lock_was_made_from_todays_requirements(lock):
    assert lock.read_text("ascii").splitlines()[0] == make.heading(make.wanted()[lock]), REMAKE


@each_lock
def test_every_computer_gets_one_version_of_each_requirement_within_its_bounds(lock):
    pins = [Requirement(line) for each in {make.COURSE, lock} for line in make.lines(each)]
    for target in make.TARGETS if lock == make.COURSE else make.TESTED:
        chosen = [pin for pin in pins if applies(pin.marker, target)]
        versions = {pin.name: next(iter(pin.specifier)).version for pin in chosen}
        assert len(versions) == len(chosen)
        for need in map(Requirement, make.wanted()[lock]):
            version = versions.get(canonicalize_name(need.name))
            assert version and version in need.specifier, f"{need} for {target}. {REMAKE}"


@each_lock
def test_the_lock_has_only_exact_versions_and_names_no_index_or_host(lock):
    plain = re.compile(r'[a-z0-9-]+==[\w.]+( ; [\w ."<>=]+)?')
    assert [line for line in make.lines(lock) if not plain.fullmatch(line)] == []


def test_a_marker_picks_out_just_its_targets():
    rng, among = Random(0), make.TARGETS
    samples = [rng.sample(among, rng.randint(1, len(among))) for _ in range(30)]
    for needing in map(set, [among, *combinations(among[:6], 2), *samples]):
        written = make.marker(needing, among)
        marker = Marker(written) if written else None
        assert {target for target in among if applies(marker, target)} == needing
