"""The MuJoCo world, with a robot and a person in it."""
