"""Motion capture and joint logs."""
