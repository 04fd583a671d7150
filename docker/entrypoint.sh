#!/bin/bash
set -e
# shellcheck source=/dev/null
source /opt/rapport/install/setup.bash
exec "$@"
