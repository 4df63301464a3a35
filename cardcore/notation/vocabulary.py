"""The words and signs that a list of cards is written with, all in lower case."""

from cardcore.ranks import Rank, Suit

Choice = tuple[str, ...]  # the codes that a spelling may mean; only a bare "joker" has two

BLACK_JOKER, RED_JOKER = JOKERS = "X1", "X2"

_OLD_NAMES = {"deuce": Rank.TWO, "trey": Rank.THREE, "knave": Rank.JACK}

RANK_CODES = {rank.code.lower(): rank for rank in Rank} | {"10": Rank.TEN}
RANK_NAMES = {rank.name.lower(): rank for rank in Rank} | _OLD_NAMES
RANKS = RANK_CODES | RANK_NAMES
RANK_VALUES = {str(rank.value): rank for rank in Rank}

SUIT_CODES = {suit.code.lower(): suit for suit in Suit}
SUIT_NAMES = {name: suit for suit in Suit for name in (suit.name.lower(), suit.name.lower()[:-1])}
SUIT_SIGNS = {
    sign: suit
    for suit, signs in zip(Suit, ("♣♧", "♦♢", "♥♡❤", "♠♤"), strict=True)
    for sign in signs
}
SUITS = SUIT_CODES | SUIT_NAMES | SUIT_SIGNS


def _picture(rank: Rank, suit: Suit) -> str:
    ace = dict(zip(Suit, "🃑🃁🂱🂡", strict=True))[suit]
    knight = rank.value > Rank.JACK.value  # Unicode has a knight between jack and queen
    return chr(ord(ace) + rank.value - 1 + knight)


_BLACK = ("x1", "black joker", "joker black", "🃏")
_RED = ("x2", "red joker", "joker red", "🂿")

# Spellings that are not made of a rank and a suit, and the cards that each stands for.
WHOLE: dict[str, list[Choice]] = {
    **{_picture(rank, suit): [(rank.code + suit.code,)] for suit in Suit for rank in Rank},
    **{
        spelling: [(Rank.TEN.code + suit.code,)]
        for sign, suit in (SUIT_CODES | SUIT_SIGNS).items()
        for spelling in (f"0{sign}", f"{sign}0")
    },
    **{spelling: [(BLACK_JOKER,)] for spelling in _BLACK},
    **{spelling: [(RED_JOKER,)] for spelling in _RED},
    **{spelling: [JOKERS] for spelling in ("joker", "🃟")},
    **{f"{two} jokers": [(BLACK_JOKER,), (RED_JOKER,)] for two in ("both", "two", "2")},
}


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


ADDING = _words("""
    add added adds deal dealt draw draws drew get give got keep keeps kept plus
    receive received take
""")
DISCARDING = _words("""
    delete deleted discard discarded discards drop dropped minus remove removed removes throw
""")

# These may stand anywhere, even between a rank and its suit.
JOINING = _words("an and the rank suit value")

# These may stand between cards. Any other word is refused: it could be a slip, or a "not".
PADDING = _words("""
    i me my we us our you your he his she her they their it north east south west
    am is are was were has have had hold holds held holding want need
    play plays played lead leads led pass passes passed show shows showed shown turned flipped
    card cards hand hands board flop turn river hole parse
    also then with on vs versus here these this up over please thanks
""")
