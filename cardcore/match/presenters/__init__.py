"""How each game is played through a page. A new game adds its line to PRESENTERS."""

from cardcore.match.presenters.base import AnyPresenter
from cardcore.match.presenters.gofish import GoFishPresenter
from cardcore.match.presenters.hearts import HeartsPresenter
from cardcore.match.presenters.spades import SpadesPresenter

PRESENTERS: dict[str, AnyPresenter] = {
    "hearts": HeartsPresenter(),
    "spades": SpadesPresenter(),
    "gofish": GoFishPresenter(),
}
