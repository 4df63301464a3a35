"""How a search finds its way back."""

from cardcore.bots.patience.model import State, Step

# By state, the step that first reached it and the state before. The start has None.
Trail = dict[State, tuple[Step, State] | None]


def path_to(state: State, trail: Trail[State, Step]) -> list[tuple[Step, State]]:
    """Each step from the start, and where it leads."""
    path = []
    while link := trail[state]:
        path.append((link[0], state))
        state = link[1]
    return path[::-1]
