#!/bin/sh
# Prints the name of a Python that the ROS wheels support, or nothing.
for python in python3 python3.12 python3.11 python3.10; do
  if "$python" -c 'import sys; sys.exit(sys.version_info[:2] not in [(3, 10), (3, 11), (3, 12)])' 2>/dev/null; then
    echo "$python"
    break
  fi
done
