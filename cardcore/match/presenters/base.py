"""What a page needs of a game. A presenter is given views alone, and never the game."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import inf
from types import MappingProxyType
from typing import Any, Generic, TypeVar

from cardcore.cards import BY_CODE, Card
from cardcore.games import Game, Move, View, write_move
from cardcore.games.moves import Action, card_of, cards_of, suit_named
from cardcore.games.rules import house_rules
from cardcore.games.tricks import partner_of
from cardcore.games.words import Cell, Line, Pile
from cardcore.match.presenters.parts import (
    Account,
    Board,
    Choice,
    Held,
    Key,
    Moment,
    Opening,
    Order,
    Picture,
    Sheet,
    Side,
    Spoken,
    Spread,
    Stack,
)
from cardcore.tables.events import Event, Viewer
from cardcore.tables.forms import Form, InvalidError
from cardcore.wording import counted, listed

V = TypeVar("V", bound=View)
Facts = tuple[str, *tuple[str | int, ...]]  # an event's kind, then its details
_ALONE = "On its own"  # the button for a card that could also be played by an action


class Presenter(Generic[V]):
    """Reads a game's moves and fills in its page, all from the game's definition."""

    templates = "match"  # the folder of any cloth.html, sheet.html and outcome.html of its own
    plays_cards = True  # a move may be just a card, and so be forced
    round = "Move"  # what a review steps through
    orders: Mapping[str, Order] = MappingProxyType({})  # with any, a player may arrange the hand
    keys: Sequence[Key] = ()

    def __init__(self, game: type[Game]) -> None:
        self.game, self.words, self.title = game, game.words, game.words.title
        self.house_rules = house_rules(game.Rules)

    # Moves

    def read_moves(self, op: str, argument: str, form: Form, view: V) -> Sequence[Move]:
        """The moves of a form, for the game to judge. Raises RefusedError.

        The op of another game gives a move that this one then refuses in its own words.
        """
        try:
            return [self.game.read_move(argument) if op == "play" else Action("", op, op)]
        except ValueError as error:
            raise InvalidError(str(error)) from error

    def noun(self, moves: Sequence[Move]) -> str:
        """What Undo calls the decision."""
        return "card" if card_of(moves[0]) else "bid" if isinstance(moves[0], int) else "move"

    def advice(self, view: V, moves: Sequence[Move], viewer: Viewer) -> str:
        """A hint's moves, as something to do."""
        return listed([self.words.advice(view, move) for move in moves])

    def is_settled(self, view: V) -> bool:
        """Whether everyone can see that the rest of the deal cannot change its score."""
        return False

    # Events, beside those that the game itself tells

    def events(self, before: V, moves: Sequence[Move], after: V) -> Iterable[Facts]:
        """What came of a decision, given the views of the seat that made it."""
        return ()

    def opening_events(self, view: V) -> Iterable[Facts]:
        """What happened before anyone moved."""
        return ()

    def tell(self, event: Event, view: V, viewer: Viewer) -> str:
        """One of those events as far as the viewer may know it. Raises ValueError for any other."""
        raise ValueError(f"No such event here: {event.kind}")

    def lingers(self, view: V) -> bool:
        """Whether what has just happened takes longer than usual to take in."""
        return False

    # The page

    def cloth(self, seats: int) -> list[str]:
        """The first of these templates that exists is the table's."""
        return [f"{self.templates}/cloth.html", "match/cloth.html"]

    def prompt(self, moment: Moment[V]) -> str:
        """What the viewer, who may move, should do."""
        view, card = moment.view, self.card_in_question(moment)
        return self.words.question(view, card) if card else self.words.prompt(view)

    def waiting_for(self, view: V, names: Sequence[str]) -> str:
        """Whom everyone else is waiting for."""
        return f"{listed(names)}’s turn."

    def reminder(self, moment: Moment[V]) -> str:
        """Something that must stay in sight while others move."""
        return ""

    def tallies(self, moment: Moment[V]) -> Sequence[str]:
        """How each seat is doing in this deal, or did in the last."""
        tally = self.words.result_tally if moment.shows_result else self.words.tally
        return [tally(moment.view, seat) for seat in range(len(moment.view.hand_sizes))]

    def hand(self, moment: Moment[V]) -> Iterable[Held]:
        """A card that leaves the hand only by an action is picked, and the page then asks which."""
        view, piles = moment.view, self.words.piles(moment.view)
        before = Counter(card for pile in piles for card in pile.cards[-1:])
        legal = view.legal_moves if moment.may_move else ()
        by_action = {card for move in legal if isinstance(move, Action) for card in move.cards}
        is_for_cards = any(map(card_of, legal)) or bool(legal and piles)
        hinted = {_first_held(view, move): move for move in self._hinted(moment)}
        asked = self.card_in_question(moment)
        for card in view.hand:
            op, classes = f"{'pick' if card in by_action else 'play'}:{card.code}", ""
            remark = self.words.card_name(view, card).removeprefix(card.name)
            if card in hinted and hinted[card] in legal:
                op, classes = f"play:{write_move(hinted.pop(card))}", "playable hinted"
            elif card is asked:
                asked, classes = None, "playable picked"
            elif card in legal or card in by_action:
                classes = "playable"
            elif is_for_cards and not isinstance(legal[0], int):
                classes, remark = "barred", f"{remark}, cannot be played"
            yield Held(card, op, classes, remark, copy=before[card])
            before[card] += 1

    def board(self, moment: Moment[V]) -> Any:
        """What lies between the players: a ``Board``, unless the game has a cloth of its own."""
        view = moment.view
        if moment.shows_result:
            return Board(len(view.deal_scores))
        piles = [self._stack(moment, pile) for pile in self.words.piles(view)]
        offered = self.choices(moment) if moment.may_move else ()
        choices = [choice._replace(key=self._key_for(choice.op)) for choice in offered]
        return Board(len(view.deal_scores) + 1, self.facts(moment), piles, choices)

    def facts(self, moment: Moment[V]) -> Sequence[str]:
        return self.words.facts(moment.view, moment.viewer.names)

    def choices(self, moment: Moment[V]) -> Sequence[Choice]:
        """A button for each move that no card or pile stands for, or for the card in question."""
        view, card, hinted = moment.view, self.card_in_question(moment), self._hinted(moment)
        on_piles = [pile.move for pile in self.words.piles(view)]
        return [
            Choice(
                f"play:{write_move(move)}",
                move.label if isinstance(move, Action) else _ALONE if card else write_move(move),
                sentence(self.words.advice(view, move)),
                move in hinted,
                move not in view.legal_moves,
                suit_named(move),
                card is not None,
            )
            for move in self.words.offered(view)
            if (card in cards_of(move) if card else not card_of(move)) and move not in on_piles
        ]

    def card_in_question(self, moment: Moment[V]) -> Card | None:
        """The one that the viewer has picked, or been told to play, if it has actions."""
        view, picked = moment.view, BY_CODE.get(moment.notice.offer.get("card", ""))
        for move in view.legal_moves if moment.may_move else ():
            if isinstance(move, Action) and move.cards:
                if picked in move.cards and picked in view.hand:
                    return picked
                if move in self._hinted(moment):
                    return _first_held(view, move)
        return None

    def partner_of(self, seat: int, seats: int) -> int | None:
        return partner_of(seat) if seats in self.game.partners_at else None

    def _key_for(self, op: str) -> str:
        return next((key.letter for key in self.keys if op.startswith(key.op)), "")

    def _hinted(self, moment: Moment[V]) -> list[Move]:
        return [*map(self.game.read_move, moment.notice.marked)]

    def _stack(self, moment: Moment[V], pile: Pile) -> Stack:
        view, top = moment.view, pile.cards[-1] if pile.cards else None
        label, size, op, classes = pile.label, len(pile.cards) + pile.face_down, "", ""
        shown = pile.cards if pile.is_fanned else pile.cards[-1:]
        names = [self.words.card_name(view, card) for card in shown]
        spoken = f"{pile.label}: {listed(names) if names else counted(size, 'card')}"
        if pile.move is not None and moment.may_move:
            op = f"play:{write_move(pile.move)}"
            classes = "playable" if pile.move in view.legal_moves else "barred"
            classes += " hinted" * (pile.move in self._hinted(moment))
            spoken = f"{sentence(self.words.advice(view, pile.move))}. {spoken}"
            if isinstance(pile.move, Action) and pile.move in view.legal_moves:
                label = pile.move.label
        about = pile.suit, pile.laid_by, pile.is_still, self._key_for(op), tuple(shown[:-1])
        return Stack(label, top, size, spoken, op, classes, *about)

    # Aloud

    def spoken(self, moment: Moment[V], hand: Sequence[Card]) -> Spoken:
        """For a viewer who has these cards in front of them."""
        view, seat = moment.view, moment.viewer.seat
        if seat is None or moment.shows_result or not view.hand_sizes[seat]:
            held = "You hold no cards."
        else:
            held = self.say_hand(hand) if hand else "You have not seen your cards."
        return Spoken(self.say_table(moment), self.say_score(moment), held)

    def say_table(self, moment: Moment[V]) -> str:
        """What lies between the players, with what matters most first."""
        return self._say_board(self.board(moment._replace(may_move=False)), moment)

    def _say_board(self, board: Board, moment: Moment[V]) -> str:
        said = (*(pile.spoken for pile in board.piles), *board.facts)
        return " ".join(f"{each}." for each in said)

    def say_score(self, moment: Moment[V]) -> str:
        """Each side's total, and then how the deal is going."""
        view, viewer = moment.view, moment.viewer
        scores = self.words.totals(view)
        totals = " ".join(f"{side.name}: {scores[side.seat]}." for side in self.sides(viewer))
        return f"Score. {totals} This deal. {by_seat(viewer, self.tallies(moment))}"

    def say_hand(self, hand: Sequence[Card]) -> str:
        """By suit, as in ``Clubs: two, king. Hearts: ace``."""
        suits: dict[str, list[str]] = {}
        for card in hand:
            suits.setdefault(card.suit.name.title(), []).append(card.rank.name.lower())
        return " ".join(f"{suit}: {', '.join(ranks)}." for suit, ranks in suits.items())

    # Results

    def sides(self, viewer: Viewer) -> Sequence[Side]:
        """Those who score, from the viewer's own onwards."""
        if len(viewer.names) in self.game.partners_at:
            return [side_of(viewer, seat, partner_of(seat)) for seat in clockwise(viewer)[:2]]
        return [side_of(viewer, seat) for seat in clockwise(viewer)]

    def sheet(self, view: V) -> Sheet:
        accounts, carried = getattr(view, "accounts", ()), self.words.carried(view)
        return Sheet(view.rules, self.words.totals(view), view.deal_scores, accounts, carried)

    def account(self, sheet: Sheet, deal: int, sides: Sequence[Side]) -> Account:
        """Finished deal ``deal``, from 1, with the lines in which any side has something."""
        seats, rows = [side.seat for side in sides], sheet.deal_scores[:deal]
        known = sheet.accounts[deal - 1] if sheet.accounts else None
        lines = [
            Line(label, tuple(cells[seat] for seat in seats))
            for label, cells in (() if known is None else self.words.lines(sheet.rules, known))
        ]
        return Account(
            deal,
            tuple(line for line in lines if any(cell != Cell() for cell in line.cells)),
            tuple(rows[-1][seat] for seat in seats),
            tuple(sum(row[seat] for row in rows) for seat in seats),
        )

    def headline(self, view: V, viewer: Viewer) -> str:
        """The result of the match if it is over, and otherwise of the last deal."""
        if not view.is_over:
            return self.words.outcome(view, viewer.names) or "Deal over."
        if view.winners == (viewer.seat,):
            return "You win!"
        names = [viewer.names[seat] for seat in clockwise(viewer) if seat in view.winners]
        if len(viewer.names) in self.game.partners_at:
            return (
                f"{listed(names)} win!" if viewer.seat in view.winners else f"{listed(names)} win."
            )
        return f"{names[0]} wins." if len(names) == 1 else f"{listed(names)} share the win."

    def why(self, view: V, viewer: Viewer) -> str:
        """What the headline leaves out."""
        if view.is_over:
            return self.words.outcome(view, viewer.names)
        scores = [view.scores[side.seat] for side in self.sides(viewer)]
        is_tied = scores.count(max(scores) if self.game.wants_points else min(scores)) > 1
        is_due = max(scores) >= getattr(view.rules, "target", inf)
        return "The best score is tied, so play goes on." if is_tied and is_due else ""

    # The review

    def round_starts(self, views: Sequence[V], seat: int) -> list[int]:
        """Where each round begins, among the viewer's views before each move and after the last.

        Each move of the seat begins one, unless it follows a move that the seat had to make.
        """
        own = (n for n, view in enumerate(views[:-1]) if view.turn == seat)
        return [n for n in own if not n or len(views[n - 1].legal_moves) != 1]

    def retell(self, before: V, after: V, viewer: Viewer, news: str) -> str:
        """What came of one move, of which the game has told that ``news``."""
        return news

    def open_board(self, moment: Moment[V]) -> Board:
        """What lies between the open hands."""
        board: Board = self.board(moment)
        return board

    def spreads(self, view: V, viewer: Viewer) -> Sequence[Spread]:
        """What was laid out to be scored, from the view once the deal is over."""
        return ()

    def open_tally(self, view: V, seat: int, hand: Sequence[Card]) -> str:
        """How the seat is doing, now that its hand is seen."""
        return self.words.tally(view, seat)

    def group_ends(self, hand: Sequence[Card]) -> Sequence[Card]:
        """The cards after which an open hand has a gap."""
        return ()

    def picture(self, view: V, move: Move, viewer: Viewer) -> Picture:
        if len(cards := cards_of(move)) == 1:
            return Picture(cards[0], suit_named(move))
        if isinstance(move, int):
            return Picture(figure=str(move))
        label = move.label if isinstance(move, Action) else move.code.replace("-", " ")
        return Picture(word=sentence(label))

    def opening(self, view: V, viewer: Viewer, news: str) -> Opening:
        """What led up to the first round, from the view of that moment."""
        story = news or "These are the hands as dealt."
        return Opening("The deal", "Deal", story, [""] * len(viewer.names))


AnyPresenter = Presenter[Any]


def _first_held(view: View, move: Move) -> Card | None:
    return next((card for card in view.hand if card in cards_of(move)), None)


def clockwise(viewer: Viewer) -> list[int]:
    """The seats from the viewer's own. A watcher stands behind seat 0."""
    first, seats = viewer.seat or 0, len(viewer.names)
    return [(first + step) % seats for step in range(seats)]


def side_of(viewer: Viewer, *seats: int) -> Side:
    """Those seats, which have the first one's scores."""
    return Side(viewer.who(seats), seats[0], tuple(viewer.names[seat] for seat in seats))


def by_seat(viewer: Viewer, facts: Sequence[str]) -> str:
    """A sentence for each seat, as in ``West: 1 point``."""
    return " ".join(f"{viewer.names[seat]}: {facts[seat]}." for seat in clockwise(viewer))


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]


def the_cards(cards: Iterable[Move]) -> str:
    """``the two of clubs and the ace of spades``."""
    return listed([f"the {card.name}" for card in cards if isinstance(card, Card)])
