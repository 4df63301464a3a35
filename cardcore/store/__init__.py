"""Visitors and their tables, kept in SQLite as versioned JSON."""
