"""Loading a game of one's own, and each mistake that its author is likely to make."""

import pickle
import re
import sys
from random import Random

import pytest

from cardcore.bots import choose_move
from cardcore.games import GAMES, DefinitionError, Hearts, check_game
from cardcore.games.checks.inspection import FORM_FIELDS
from cardcore.games.loading import load_file, load_game, load_games, loaded_files
from cardcore.match import terms
from scripts.harness import ROOT
from tests.games.helpers import finish_deal, random_play, stored

WHIST, FIFTY = (
    (ROOT / f"docs/examples/{it}.py").read_text(encoding="utf-8") for it in ("whist", "fiftyone")
)
STATE, LAST = "    _count: int\n", "    def _in_the_open(self):\n"
DRAW = "self._sorted([*self._hands[seat], self._stock.pop()])"
DEAL = "        self._stock = self._deal(3)\n"
LEAK = "self._tell(0, 'It is the {card}.', card=self._stock[0])"
NEXT = "self._turn = (seat + 1) % self.players"
ACTIONS = "(GIVE_UP, *PLUS.values(), *MINUS.values())"


def method(header, body):
    """A change that gives Fifty-One another method."""
    return LAST, f"    def {header}:\n        {body}\n\n{LAST}"


# The file, what is changed in it and to what, the line that is named, and words of the cure.
MISTAKES = [
    (WHIST, "class Whist(TrickGame):", "class Whist(TrickGame)", "class Whist(", "Correct the Py"),
    (WHIST, "from cardcore import Suit\n", "", "TRUMPS =", "`from cardcore import Suit`"),
    (WHIST, "import Rules,", "import Suit, Rules,", "import Suit,", "`from cardcore import Suit`"),
    (WHIST, "BOOK = 6", "raise SystemExit", "raise SystemExit", '__name__ == "__main__"'),
    (WHIST, "def how_to_play", "def rules", "words = ", "Define how_to_play"),
    (WHIST, '    name = "whist"\n', "", "class Whist(", '`name = "whist"`'),
    (WHIST, '"whist"', '"My Whist"', "name = ", "small letters and digits"),
    (WHIST, '"whist"', '"hearts"', "name = ", "a game of that name already"),
    (WHIST, '"whist"', '"table"', "name = ", "Choose another"),
    (WHIST, "WhistWords()\n", "WhistWords\n", "words = ", "with the brackets"),
    (WHIST, "    tagline =", "    slogan =", "class WhistWords", '`tagline = "…"`'),
    (WHIST, '"KD"', '"king"', "ornament =", "three cards"),
    (WHIST, "= (4,)", "= 4", "partners_at", "`partners_at = (4,)`"),
    (WHIST, "partners_at =", "partner_at =", "partner_at", "Did you mean `partners_at`?"),
    (WHIST, "partners_at = (4,)", "players = 4", "players = 4", "Define `seats`"),
    (WHIST, "partners_at = (4,)", "seats = 9", "seats = 9", "2 to 7 seats"),
    (WHIST, "partners_at = (4,)", "seats = 5", "super()._start_deal", "too few cards"),
    (WHIST, "def _score_deal", "def score_deal", "def score_deal", "Did you mean `_score_deal`?"),
    (WHIST, "def _score_deal", "def points", "class Whist(", "Add `def _score_deal(self)`"),
    (WHIST, "    Rules = WhistRules\n", "", "class Whist(", "Nothing ends the match"),
    (WHIST, "= WhistRules\n", "= WhistRules()\n", "Rules = ", "without brackets"),
    (WHIST, "    View = WhistView\n", "", "_trumps: Suit", "Add `trumps` to the game's View"),
    (WHIST, "(TrickView)", "", "View = ", "subclass of TrickView"),
    (WHIST, "@dataclass(frozen=True)\nclass WhistV", "class WhistV", "class WhistV", "@dataclass"),
    (WHIST, "target: int =", "target =", "@dataclass", "Give the field its type"),
    (WHIST, "target_score(5, most=100)", "5", "target: int", "Make each house rule with"),
    (WHIST, "(5, most=100)", "(100, 5)", "target: int", "The default comes first"),
    (WHIST, "target: int", "level: int", "level: int", "Give the rule another"),
    (WHIST, "    trumps: Suit\n", "    trumps: Suit\n    bid: int\n", "bid: int", "Add `_bid: …`"),
    (WHIST, "        super()._start_deal()\n", "", "def _start_deal", "has no value"),
    (WHIST, "self._tricks_won", "self.tricks_won", "won = ", "Did you mean `_tricks_won`?"),
    (WHIST, "view.trumps.name", "view.suit.name", "are trumps", "Add `suit` to the game's View"),
    (WHIST, '[f"{view.trumps.name.title()} are trumps"]', '"Trumps"', "def facts", "a list"),
    (WHIST, "in range(4)]", "in range(2)]", "def _score_deal", "each of 4 seats"),
    (WHIST, "- BOOK, 0) for", "- BOOK, 0) / 2 for", "def _score_deal", "whole number"),
    (WHIST, " + won[(seat + 2) % 4] - BOOK", "", "def _score_deal", "both partners"),
    (FIFTY, "int(other == seat)", "0", "def _apply", "No match ends"),
    (FIFTY, STATE, "    _count: dict[int, int]\n", "_count: dict", "use a list"),
    (FIFTY, "pile: tuple[Card, ...]", "pile: tuple", "class FiftyOneView", "the type of the state"),
    (FIFTY, "_pile: list[Card]", "_pile: list", "_pile: list", "list cannot be stored"),
    (FIFTY, "_pile: list[Card]", "_pile: list[Card] = []", "_pile: list", "share this list"),
    (FIFTY, STATE, f"{STATE}    _dealer: int\n", "_dealer: int", "has `_dealer` already"),
    (FIFTY, NEXT, f"{NEXT}\n        self.last = card", "self.last =", "Call it `_last`"),
    (FIFTY, NEXT, "self.turn = 0", "self.turn = 0", "set `self._turn`"),
    (FIFTY, NEXT, "self._turn += 1", "def _apply", "% self.players"),
    (FIFTY, NEXT, "while self._hands: seat += 1", "while self._hands", "never ends"),
    (FIFTY, "_count, self._pile = 0, []", "_pile = []", "_count: int", "`_count` has no value"),
    (FIFTY, "self._pile = 0, []", "self._pile = None, []", "_count: int", "add `| None`"),
    (FIFTY, ACTIONS, "GIVE_UP", "actions = ", "a tuple or a list"),
    (FIFTY, ACTIONS, "[GIVE_UP]", "actions = ", "List each other move there"),
    (FIFTY, '"give-up"', '"give up"', "actions = ", "cannot be spelled"),
    (FIFTY, "moves or [GIVE_UP]", "[tuple(moves)]", "actions = ", "Several cards at once"),
    (FIFTY, DEAL, f"{DEAL}        if self.deal_scores: {LEAK}\n", "It is the", "own text"),
    (FIFTY, "moves or [GIVE_UP]", "moves", "def _options", "such as a pass"),
    (FIFTY, "def _apply(self, move)", "def _apply(self)", "def _apply", "(self, move)`"),
    (FIFTY, "def _apply(", "def play(", "def play", "Define `_apply`"),
    (FIFTY, "        self._hands[seat].remove(card)\n", "", "def _apply", "in two places"),
    (FIFTY, DRAW, "[*self._hands[seat], self._stock.pop()]", "def _apply", "self._sorted"),
    (
        FIFTY,
        "            return\n",
        "            self._turn = seat\n            return\n",
        "def _apply",
        "`return` after it",
    ),
    (
        FIFTY,
        "self._end_deal([int(other == seat) for other in range(self.players)])",
        "pass",
        "def _apply",
        "does not end",
    ),
    (
        FIFTY,
        ".pop()]",
        ".pop(-1 - __import__('random').getrandbits(3))]",
        "def _apply",
        "Shuffle only with",
    ),
    (FIFTY, "card=card, count", "count", "played the {card}", "`card=card`"),
    (FIFTY, "card=card,", "card=self._stock[0],", "played the {card}", "own text"),
    (FIFTY, "return self._pile\n", "return []\n", "played the {card}", "`_in_the_open`"),
    (FIFTY, "stock_size: int", "stock: tuple[Card, ...]", "stock: tuple", "`stock_size`"),
    (FIFTY, "stock_size: int", "stock_size: int\n    hands: tuple", "hands: tuple", "`hands_size`"),
    (
        FIFTY,
        "if card in MINUS]",
        "if card in MINUS and self._stock[0].value > 6]",
        "def _options",
        "tells a secret",
    ),
    (FIFTY, *method("_pack(self)", "return TENS"), "def _pack", "`@property`"),
    (
        FIFTY,
        *method("_why_not(self, move)", "return f'No {move.rank}.'"),
        "def _why_not",
        "isinstance",
    ),
    (FIFTY, *method("_why_not(self, move)", "pass"), "def _why_not", "super()._why_not"),
    (FIFTY, *method("_match_winner(self)", "pass"), "def _match_winner", "`_match_winners`?"),
    (
        FIFTY,
        *method("_match_winners(self)", "return 0"),
        "def _match_winners",
        "or `()` to play on",
    ),
    (FIFTY, *method("_quick_move(self, rng)", "return GIVE_UP"), "def _quick_move", "one of"),
    (
        FIFTY,
        "def piles(self, view):\n        return [",
        "def piles(self, view):\n        return [3, ",
        "def piles",
        "`Pile`s",
    ),
]


def saved(folder, text, name="game.py", encoding="utf-8"):
    (folder / name).write_bytes(text.encode(encoding))
    return folder / name


@pytest.mark.parametrize(
    ("text", "old", "new", "line", "cure"), MISTAKES, ids=[f"{n}" for n in range(len(MISTAKES))]
)
def test_a_mistake_is_told_with_its_line_and_its_cure(tmp_path, text, old, new, line, cure):
    assert text.count(old) == 1
    file = saved(tmp_path, text := text.replace(old, new))
    with pytest.raises(DefinitionError) as raised:
        check_game(load_game(file))
    place, quoted, *advice = str(raised.value).splitlines()
    assert cure in " ".join(advice)
    [number] = re.fullmatch(rf"{re.escape(str(file))}, line (\d+):", place).groups()
    assert quoted.strip() == text.splitlines()[int(number) - 1].strip()
    assert line in quoted
    assert sys.gettrace() is None


@pytest.mark.parametrize("text", [WHIST, FIFTY], ids=["whist", "fiftyone"])
def test_the_examples_pass_and_have_opponents(tmp_path, text):
    game = load_game(saved(tmp_path, text))
    check_game(game)
    view = GAMES[game.name](1).view(0)
    assert choose_move(pickle.loads(pickle.dumps(view)), Random(1), "casual") in view.legal_moves
    assert loaded_files() == (str(tmp_path / "game.py"),)


def test_a_file_as_an_editor_may_save_it(tmp_path):
    windows = saved(tmp_path, WHIST.replace("\n", "\r\n"), "My whist.PY.txt", "utf-8-sig")
    assert load_game(windows) is load_game(tmp_path / "." / windows.name) is GAMES["whist"]
    for encoding in ("utf-16", "cp1252"):
        with pytest.raises(DefinitionError, match="Save the file as UTF-8"):
            load_game(saved(tmp_path, WHIST, f"{encoding}.py", encoding))


def test_what_is_no_games_file(tmp_path):
    for path in (tmp_path / "absent.py", tmp_path):
        with pytest.raises(DefinitionError, match="There is no file"):
            load_game(path)
    with pytest.raises(DefinitionError, match="defines no game"):
        load_game(saved(tmp_path, "from cardcore.games import Hearts"))
    with pytest.raises(DefinitionError, match="It is a bot"):
        load_game(ROOT / "docs/examples/lowest.py")
    with pytest.raises(TypeError, match="Give the game's class"):
        check_game(Hearts(1))


def test_a_variant_that_shares_its_rules_is_a_game_apart(tmp_path):
    variant = '\n\nclass Misere(Whist):\n    name = "misere"\n    wants_points = False\n'
    games = load_file(saved(tmp_path, WHIST + variant))
    views = [pickle.loads(pickle.dumps(game(1).view(0))) for game in games]
    assert [view.imagine(Random(1)).name for view in views] == ["whist", "misere"]


EARLY_END = """
    def _apply(self, card):
        super()._apply(card)
        if len(self._tricks) == 3:
            self._end_deal([1, 0, 1, 0])
"""
DRAWING = """
    hand_size = 3
    _stock: list[Card]

    def _turn_up(self, rest):
        self._stock = rest

    def _apply(self, card):
        super()._apply(card)
        for seat in range(4) if self._stock and self._tricks and not self._trick else ():
            self._hands[seat] = self._sorted([*self._hands[seat], self._stock.pop()])
"""
NO_VOIDS = "\n    def _cannot_hold(self, seat):\n        return ()\n"


def test_a_trick_game_may_end_a_deal_early(tmp_path):
    game = load_game(saved(tmp_path, WHIST + EARLY_END))(1, target=1)
    *_, game = random_play(game)
    assert stored(game).winners == (0, 2)


def test_a_trick_game_may_draw_once_it_rules_no_suit_out(tmp_path):
    text = WHIST.replace("import Suit", "import Card, Suit") + DRAWING
    text = text.replace("    trumps: Suit\n", "    trumps: Suit\n    stock_size: int\n")
    with pytest.raises(DefinitionError, match=r"def _apply.*\n.*define `_cannot_hold"):
        load_game(saved(tmp_path, text))
    game = finish_deal(load_game(saved(tmp_path, text + NO_VOIDS, "mended.py"))(1))
    assert len(game.moves) == 52


def test_where_points_are_bad_the_lowest_score_wins(tmp_path):
    game = load_game(saved(tmp_path, FIFTY))(1, players=2, target=1)
    while not game.is_over:
        game.play(game.legal_moves()[0])
    assert game.scores[game.winners[0]] == 0 < max(game.scores)


def test_an_installed_packages_game_is_loaded(tmp_path, monkeypatch):
    saved(tmp_path, WHIST, "family_games.py")
    (details := tmp_path / "family_games-1.dist-info").mkdir()
    saved(details, "Name: family-games\nVersion: 1\n", "METADATA")
    saved(details, "[cardtable.games]\nwhist = family_games:Whist\n", "entry_points.txt")
    monkeypatch.syspath_prepend(tmp_path)
    load_games([])
    assert GAMES["whist"].__module__ == "family_games"
    saved(details, "[cardtable.games]\nwhist = family_games:Wist\n", "entry_points.txt")
    with pytest.raises(DefinitionError, match=r"Did you mean `Whist`\?\n.*entry point"):
        load_games([])


def test_no_house_rule_can_take_the_name_of_a_forms_field():
    assert set(terms._NOT_RULES) <= set(FORM_FIELDS)
