"""A coach's table in the words of its game, with the expert's choice and the player's marked."""

from collections.abc import Sequence

from cardcore.bots.coaching import Coaching, Option
from cardcore.games import Move, View
from cardcore.games.moves import card_of
from cardcore.match.presenters.base import AnyPresenter, sentence
from cardcore.tables.events import Viewer
from cardcore.tables.notice import CoachRow, CoachTable
from cardcore.wording import listed


def coach_table(
    presenter: AnyPresenter,
    view: View,
    viewer: Viewer,
    coaching: Coaching | None,
    best: Sequence[Move],
    made: Sequence[Move] = (),
) -> CoachTable | None:
    if coaching is None:
        return None
    experts, own = (_option_for(moves, coaching.options) for moves in (best, made))

    def row(option: Option) -> CoachRow:
        moves = option.moves
        cards = option.cards or [card for move in moves if (card := card_of(move))]
        pictures = (presenter.picture(view, move, viewer) for move in moves if not cards)
        names = [presenter.words.card_name(view, card) for card in cards]
        return CoachRow(
            [card.code for card in cards],
            " ".join(picture.figure or picture.word for picture in pictures),
            sentence(presenter.advice(view, moves, viewer) if moves else listed(names)),
            option.figures,
            option.remark,
            option is experts,
            option is own,
        )

    rows = [*map(row, coaching.options)]
    led = [(card.code, presenter.words.card_name(view, card)) for card in coaching.cards]
    return CoachTable(coaching.title, coaching.columns, rows, coaching.note, coaching.lead, led)


def _option_for(moves: Sequence[Move], options: Sequence[Option]) -> Option | None:
    """A card's row also stands for any action that takes the card and has no row of its own."""
    for wanted in (set(moves), {card_of(move) for move in moves}):
        for option in options:
            if moves and set(option.moves) == wanted:
                return option
    return None
