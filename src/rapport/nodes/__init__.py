"""ROS 2 nodes: each converts messages and calls the library."""

import os

# A node's matrices are small, and BLAS threads that spin after each would starve the other nodes.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
