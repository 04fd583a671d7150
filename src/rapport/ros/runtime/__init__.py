"""The base node, its scheduling, and messages."""
