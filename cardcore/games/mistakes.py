"""A mistake in a game's definition."""


class DefinitionError(Exception):
    """A game is wrongly defined. The message names the file, the line and the cure."""
