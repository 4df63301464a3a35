"""Thinking about a patience: hints from the player's view, and a solver that sees every card."""

from cardcore.bots.patience.deals import winnable_deals
from cardcore.bots.patience.hints import OPPONENT
from cardcore.bots.patience.postmortem import PostMortem, post_mortem
from cardcore.bots.patience.stuck import is_stuck

__all__ = ["OPPONENT", "PostMortem", "is_stuck", "post_mortem", "winnable_deals"]
