"""Looking at a table, acting on it and waiting for it to change, for one visitor."""
