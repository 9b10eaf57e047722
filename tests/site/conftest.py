from unittest.mock import patch

import pytest

from gamescore.cli import main
from gamescore.publish.site import making, running
from tests import course


@pytest.fixture(scope="session")
def site(chromium, course_outputs, tmp_path_factory):
    """The whole course, exported with the outputs of each lesson's one run.

    Only the kernel is left out here. test_export.py exports notebooks with a real one.
    """
    outputs = {name: course.outputs(name) for name in course.NAMES}

    def fill_in(notebook, path, stop):
        for cell in notebook.cells:
            if cell.cell_type == "code":
                cell.outputs = outputs[path.stem][cell.id]

    out = tmp_path_factory.mktemp("usb") / "Sınıf 7 Ţ"
    unkept = patch.object(making, "is_course_code", lambda *given: False)
    with patch.object(running, "run", fill_in), unkept:
        assert main(["export", "--out", str(out)]) == 0
    return out
