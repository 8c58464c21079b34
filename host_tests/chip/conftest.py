import pytest

from tools.chip import needs
from tools.errors import BadInput


@pytest.fixture(autouse=True, scope="package")
def emulator_inputs():
    try:
        needs.images()
    except BadInput as missing:
        pytest.skip(str(missing))
