"""The deck's drawings, as SVG: one sprite for pages, and a standalone file for each card."""

from cardcore.art.documents import sprite, standalone
from cardcore.art.palette import FOUR_COLOURS, PAPER, TWO_COLOURS

__all__ = ["FOUR_COLOURS", "PAPER", "TWO_COLOURS", "sprite", "standalone"]
