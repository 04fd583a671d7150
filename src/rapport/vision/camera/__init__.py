"""Images and their sources."""
