"""The mistakes that make a game unfair: a secret that is told, or a seen card that is not known."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import fields
from random import Random

from cardcore.cards import Card
from cardcore.games.game import Game, news_of
from cardcore.games.mistakes import MistakeError
from cardcore.games.sights import hidden_piles, own_piles
from cardcore.games.views import View


def check_views(game: Game, rng: Random) -> None:
    """No view changes when cards that it cannot see are moved. Raises MistakeError."""
    for seat in (None, *range(game.players)):
        view, other = _view(game, seat), _view(_with_secrets_moved(game, seat, rng), seat)
        for name in (field.name for field in fields(view)):
            if getattr(view, name) != getattr(other, name):
                is_options = name == "legal_moves"
                raise MistakeError(
                    type(game) if is_options else game.View,
                    "_options" if is_options else name,
                    f"A view's `{name}` changes when cards that its seat cannot see are moved, so "
                    "it tells a secret. Make it follow only from what that seat knows.",
                )


def check_news(game: Game, news: str) -> None:
    """A card that everyone is told of is one that the opponents know. Raises MistakeError."""
    for card in set(game._pack) - _known_to_all(game) if news else ():
        if card.name in news:
            texts = [told.text for told in news_of(game) if card.name in told.blanks.values()]
            raise MistakeError(
                type(game),
                "_apply",
                f"Everyone is told of the {card.name}. If it is a secret, name it only in the own "
                "text of `_tell`. If not, list it in `_in_the_open`, or in `_must_hold`.",
                quote=next(iter(texts), ""),
            )


def check_open_cards(game: Game) -> None:
    """So is one that everyone is shown. It is for a first deal, when none is from a deal before."""
    view, known = game.public_view(), _known_to_all(game)
    for name in (field.name for field in fields(view) if type(game)._ruled_out is Game._ruled_out):
        for card in set(_cards_in(getattr(view, name))) - known:
            raise MistakeError(
                game.View,
                name,
                f"Everyone sees the {card.name} here. If the pile is face down, call the field "
                f"`{name}_size`. If not, list its cards in `_in_the_open`, or in `_must_hold`.",
            )


def check_pack(game: Game) -> None:
    """No card is in two places. Raises MistakeError."""
    places = [*_secret_piles(game, None), game._in_the_open()]
    cards = Counter(card for place in places for card in place)
    for card in cards - Counter(game._pack):
        if not isinstance(card, Card):
            text = f"`_in_the_open` must give cards alone, in one flat list, and not {card!r}."
            raise MistakeError(type(game), "_in_the_open", text)
        raise MistakeError(
            type(game),
            "_apply _start_deal",
            f"The {card.name} is in two places. Take a card from its hand or pile as it moves, "
            "empty the piles in `_start_deal`, and list no card twice in `_in_the_open`.",
        )
    for seat, hand in enumerate(game._hands):
        if Counter(game._must_hold(seat)) - Counter(hand):
            text = "`_must_hold` must give only cards that are still in that seat's hand."
            raise MistakeError(type(game), "_must_hold", text)
        for card in set(hand).intersection(game._cannot_hold(seat)):
            raise MistakeError(
                type(game),
                "_cannot_hold _options _apply",
                f"Seat {seat} holds the {card.name}, which opponents have ruled out. If players "
                "draw, or need not follow suit, define `_cannot_hold(self, seat)` to return `()`.",
            )


def _known_to_all(game: Game) -> set[Card]:
    return {*game._in_the_open()}.union(*map(game._must_hold, range(game.players)))


def _view(game: Game, seat: int | None) -> View:
    return game.public_view() if seat is None else game.view(seat)


def _secret_piles(game: Game, seat: int | None) -> list[list[Card]]:
    by_seat = (getattr(game, name) for name in ("_hands", *own_piles(type(game))))
    others = [pile for piles in by_seat for n, pile in enumerate(piles) if n != seat]
    return others + [getattr(game, name) for name in hidden_piles(type(game))]


def _with_secrets_moved(game: Game, seat: int | None, rng: Random) -> Game:
    twin = game.copy()
    known = {card for other in range(game.players) for card in game._must_hold(other)}
    piles = _secret_piles(twin, seat)
    hidden = [card for pile in piles for card in pile if card not in known]
    rng.shuffle(hidden)
    for pile in piles:
        pile[:] = [card if card in known else hidden.pop() for card in pile]
    twin.seed = "another"
    return twin


def _cards_in(value: object) -> Iterator[Card]:
    if isinstance(value, Card):
        yield value
    elif isinstance(value, tuple):
        for each in value:
            yield from _cards_in(each)
