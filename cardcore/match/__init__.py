"""A match at a table: its terms, its commands, the computer's moves and its page."""
