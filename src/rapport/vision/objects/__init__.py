"""Things in front of a camera: tags, detections and depth, tracked in the world."""
