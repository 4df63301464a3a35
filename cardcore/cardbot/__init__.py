"""The ``cardbot`` command, which runs people's own bots."""
