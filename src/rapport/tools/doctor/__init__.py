"""What a robot must offer by its profile, and what to fix where it does not."""
