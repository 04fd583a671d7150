import pytest

from rapport.grounding.interpreter import Interpreter


@pytest.fixture(scope="session")
def interpreter() -> Interpreter:
    return Interpreter()
