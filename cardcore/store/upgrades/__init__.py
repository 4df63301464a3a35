"""Frozen steps that bring each released format up to date."""
