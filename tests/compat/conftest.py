import pytest

from tests.support.releases import RELEASES, ROOT, Release, released


@pytest.fixture(scope="session", params=RELEASES)
def release(request):
    return released(request.param)


@pytest.fixture(scope="session")
def present():
    return Release(ROOT)
