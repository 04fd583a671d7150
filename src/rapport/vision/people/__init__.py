"""Bodies and pointing in images."""
