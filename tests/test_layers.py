"""Imports point one way, and what runs in a browser needs the standard library alone."""

import ast
import subprocess
import sys
from graphlib import CycleError, TopologicalSorter

import pytest

import gamescore as gs
from gamescore.places import PACKAGE

LAYERS = [
    {"places"},
    {"text"},
    {"engine"},
    {"play"},
    {"drawing", "reading"},
    {"work"},
    {"activities"},
    {"games"},
    {"registry"},
    {"hosts", "stats"},
    {"lesson"},
    {"collecting"},
    {"publish"},
    {"classroom"},
    {"cli", "__main__"},
]
HEIGHT = {part: height for height, parts in enumerate(LAYERS) for part in parts}
THE_WAY_BACK = ("gamescore.engine.parts", "gamescore.registry")


def modules_in(package):
    paths = {
        path.relative_to(package.parent).with_suffix(""): path for path in package.rglob("*.py")
    }
    return {".".join(name.parts).removesuffix(".__init__"): path for name, path in paths.items()}


def imports_in(package):
    """Every (importer, imported) among its modules, inside functions and for type checking too."""
    modules = modules_in(package)
    for module, path in modules.items():
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                names = [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                assert not node.level, f"{module} has a relative import"
                inner = [f"{node.module}.{alias.name}" for alias in node.names]
                names = [name if name in modules else node.module for name in inner]
            else:
                continue
            yield from ((module, name) for name in names if name in modules)


def circle(imports):
    order = TopologicalSorter()
    for importer, imported in imports:
        order.add(importer, imported)
    try:
        order.prepare()
    except CycleError as error:
        return error.args[1]
    return []


def height(module):
    return HEIGHT[module.split(".")[1]] if "." in module else HEIGHT["collecting"]


IMPORTS = set(imports_in(PACKAGE)) - {THE_WAY_BACK}


def test_no_layer_imports_a_later_one():
    assert [pair for pair in IMPORTS if height(pair[1]) > height(pair[0])] == []


def test_no_files_import_each_other_in_a_circle():
    assert circle(IMPORTS) == []


def test_a_circle_is_found_inside_a_function(tmp_path):
    (tmp_path / "a.py").write_text(f"import {tmp_path.name}.b")
    (tmp_path / "b.py").write_text(f"def later():\n    from {tmp_path.name} import a")
    assert {name[-1] for name in circle(imports_in(tmp_path))} == {"a", "b"}


def test_no_game_imports_another():
    games = [[name.split(".")[2] for name in pair] for pair in IMPORTS if _both_games(pair)]
    assert games and [pair for pair in games if pair[0] != pair[1]] == []


def _both_games(pair):
    return all(name.startswith("gamescore.games.") for name in pair)


def test_no_import_hides_from_these_tests_behind_a_string():
    sources = {name: path.read_text("utf-8") for name, path in modules_in(PACKAGE).items()}
    hiding = [
        name for name, text in sources.items() if "import_module" in text or "__import__" in text
    ]
    assert hiding == ["gamescore.activities.recipes"]  # which rebuilds whatever a cell has made


def test_what_runs_in_a_browser_loads_only_the_standard_library():
    low = [name for name in modules_in(PACKAGE) if height(name) <= HEIGHT["registry"]]
    script = f"import gamescore.hosts.page, {', '.join(low)}"
    # -S leaves out every installed package.
    subprocess.run(
        [sys.executable, "-S", "-c", script], cwd=PACKAGE.parent, check=True, timeout=120
    )


def test_the_folder_called_play_does_not_hide_the_function():
    script = "import gamescore.play.search, gamescore; assert callable(gamescore.play)"
    subprocess.run([sys.executable, "-c", script], cwd=PACKAGE.parent, check=True, timeout=120)


@pytest.mark.parametrize("name", gs.__all__)
def test_every_public_name_is_there_and_explains_itself(name):
    assert getattr(gs, name).__doc__
