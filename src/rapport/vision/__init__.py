"""Images to bodies and pointing."""
