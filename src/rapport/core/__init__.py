"""The types and file handling that every other package shares."""
