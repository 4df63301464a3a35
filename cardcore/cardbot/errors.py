"""What ends a command."""


class CommandError(Exception):
    """The command cannot go on. The message says why, and what to do."""
