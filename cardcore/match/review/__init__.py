"""Looking back on a finished deal: what happened, and what the expert makes of one's choices."""
