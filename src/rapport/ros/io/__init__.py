"""A robot's sensors and controllers, as nodes reach them."""
