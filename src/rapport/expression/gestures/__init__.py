"""Text -> gestures and a facial expression: learning, and choosing."""
