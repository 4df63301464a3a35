"""A patience, as a kind of table: one person's game, its clock, its record and its review."""
