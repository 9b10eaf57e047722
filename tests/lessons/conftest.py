import pytest


@pytest.fixture(scope="session", autouse=True)
def _share_outputs(course_outputs):
    """Any test here may run a lesson."""
