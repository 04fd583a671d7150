import os
from unittest import mock

import pytest
from ros_context import own_context

from rapport.cli.isolation import private_domain


@pytest.fixture(scope="module")
def context(tmp_path_factory):
    logs = {"ROS_LOG_DIR": str(tmp_path_factory.mktemp("logs"))}
    with (
        private_domain() as environment,
        mock.patch.dict(os.environ, environment | logs),
        own_context() as context,
    ):
        yield context


@pytest.fixture
def start(context, request):
    """Starts the test module's `Lab`, a Rig, with some parameters."""
    labs = []

    def start(**parameters):
        labs.append(request.module.Lab(context, parameters))
        return labs[-1]

    yield start
    for lab in labs:
        lab.close()
