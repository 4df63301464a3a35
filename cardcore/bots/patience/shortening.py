"""Taking the pointless moves out of a win."""

from collections import deque

from cardcore.bots.patience.model import Model, State, Step
from cardcore.bots.patience.trail import Trail, path_to


def shortened(
    model: Model[State, Step], start: State, win: list[tuple[Step, State]], effort: int
) -> list[tuple[Step, State]]:
    """The shortest win that never strays more than a step from this one, if the effort finds it.

    That drops a move that is later taken back, and moves a card once that was moved twice.
    """
    states = [start, *(state for _, state in win)]
    near = {after for state in states[:-1] for _, after in model.steps(state)}
    trail: Trail[State, Step] = {start: None}
    queue = deque([start])
    while queue and effort > 0:
        if not model.distance(state := queue.popleft()):
            return path_to(state, trail)
        steps = model.steps(state)
        effort -= len(steps) + 1
        for step, after in steps:
            if after in near and after not in trail:
                trail[after] = step, state
                queue.append(after)
    return win
