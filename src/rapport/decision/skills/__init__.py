"""What a lab adds to the mind: the conditions of its skills, routines, and quiet orders."""
