"""Visitors and their tables, kept as versioned JSON in SQLite or PostgreSQL."""
