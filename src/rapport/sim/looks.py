"""How a simulated person looks. Apart from the drawing, so that a scenario loads without MuJoCo."""

from dataclasses import dataclass

Colour = tuple[float, float, float]


@dataclass(frozen=True)
class Looks:
    """A person's colours, and their build as multiples of that of a slim adult of 1.75 m."""

    size: float = 1.0
    girth: float = 1.0
    arm_length: float = 1.0
    skin: Colour = (0.87, 0.64, 0.50)
    hair: Colour = (0.23, 0.14, 0.09)
    shirt: Colour = (0.13, 0.47, 0.52)
    trousers: Colour = (0.17, 0.21, 0.33)
    long_sleeves: bool = False
