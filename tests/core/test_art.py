import gzip
import math
import re
from itertools import combinations
from xml.etree.ElementTree import fromstring, tostring

import pytest

from cardcore.art import FOUR_COLOURS, PAPER, TWO_COLOURS, sprite, standalone
from cardcore.cards import ALL_CARDS, Card, Rank, Suit
from cardcore.packs import ALL_FACES, JOKERS

SVG = "{http://www.w3.org/2000/svg}"
SPRITE = fromstring(sprite())
BY_ID = {element.get("id"): element for element in SPRITE.iter() if element.get("id")}
SIGNS = {"C": "club", "D": "diamond", "H": "heart", "S": "spade"}
COURTS = [card for card in ALL_CARDS if card.value > 10]
PIP_CARDS = [card for card in ALL_CARDS if card.value <= 10 and card.code != "AS"]
QUEEN = Card(Rank.QUEEN, Suit.HEARTS)

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISIONS = {
    "typical": [(1, 0, 0), (0, 1, 0), (0, 0, 1)],
    "protanopia": [(0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)],
    "deuteranopia": [(0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)],
    "tritanopia": [(1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)],
}
# Linear RGB to CIE XYZ, scaled so that white is (1, 1, 1).
TO_XYZ = [(0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728)]


def used_by(element):
    return [use.get("href").removeprefix("#") for use in element.iter(f"{SVG}use")]


def tags(document):
    return {element.tag.removeprefix(SVG) for element in document.iter()}


def attributes(document):
    return {name for element in document.iter() for name in element.attrib}


def outlines(card):
    return frozenset(path.get("d") for path in fromstring(standalone(card)).iter(f"{SVG}path"))


def linear(colour):
    channels = [byte / 255 for byte in bytes.fromhex(colour.removeprefix("#"))]
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]


def times(matrix, vector):
    return [min(1, max(0, sum(a * b for a, b in zip(row, vector, strict=True)))) for row in matrix]


def luminance(colour):
    return times(TO_XYZ, linear(colour))[1]


def cielab(colour, vision):
    xyz = times(TO_XYZ, times(VISIONS[vision], linear(colour)))
    x, y, z = (t ** (1 / 3) if t > 0.008856 else 7.787 * t + 16 / 116 for t in xyz)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def test_the_sprite_has_a_symbol_for_each_card_the_back_and_each_suit():
    boxes = {symbol.get("id"): symbol.get("viewBox") for symbol in SPRITE.iter(f"{SVG}symbol")}
    for suit in "CDHS":
        _, _, width, height = boxes.pop(f"suit-{suit}").split()
        assert width == height
    assert boxes == dict.fromkeys([*(card.code for card in ALL_FACES), "back"], "0 0 250 350")


def test_no_id_is_repeated():
    assert len(re.findall(r' id="', sprite())) == len(BY_ID)


def test_every_use_resolves_and_every_part_is_used():
    assert set(used_by(SPRITE)) == {part.get("id") for part in SPRITE.find(f"{SVG}defs")}


def test_the_sprite_holds_only_what_every_browser_draws_from_an_external_file():
    shapes = {"path", "rect", "circle", "ellipse"}
    assert tags(SPRITE) <= {"svg", "defs", "symbol", "g", "use", *shapes}
    assert not attributes(SPRITE) & {"style", "class", "clip-path", "mask", "filter"}
    assert "url(" not in sprite()


def test_the_sprite_is_small():
    assert len(gzip.compress(sprite().encode())) <= 16_000
    assert "<!--" not in sprite()


def test_a_page_can_recolour_each_suit_and_nothing_else():
    for card in ALL_CARDS:
        symbol = tostring(BY_ID[card.code], encoding="unicode")
        assert f"var(--{card.suit.name.lower()}, {TWO_COLOURS[card.suit]})" in symbol
    assert sprite().count("var(") == 52


def test_every_face_shows_its_rank_in_two_corners():
    for card in ALL_FACES:
        ranks = [part for part in used_by(BY_ID[card.code]) if part.startswith("rank-")]
        assert ranks == [f"rank-{card.code[0]}"] * 2


@pytest.mark.parametrize("card", PIP_CARDS, ids=lambda card: card.code)
def test_a_card_has_as_many_pips_as_its_value_and_a_sign_in_each_index(card):
    uses = BY_ID[card.code].iter(f"{SVG}use")
    signs = [use for use in uses if use.get("href") == f"#{SIGNS[card.suit.code]}"]
    assert len({sign.get("transform") for sign in signs}) == len(signs) == card.value + 2


@pytest.mark.parametrize("card", [c for c in PIP_CARDS if c.value > 1], ids=lambda card: card.code)
def test_the_corners_signs_are_smaller_than_the_pips_and_outside_their_panel(card):
    uses = list(BY_ID[card.code].iter(f"{SVG}use"))
    signs = [use.get("transform") for use in uses if use.get("href")[1:] in SIGNS.values()]
    places = [[abs(float(n)) for n in re.findall(r"-?[\d.]+", sign)[-3:]] for sign in signs]
    *pips, (corner_x, _, corner_scale) = places[:-1]
    edge, half_a_sign = -float(BY_ID["panel"].get("x")), 46
    assert "panel" in used_by(BY_ID[card.code])
    assert corner_x - half_a_sign * corner_scale > edge
    assert corner_scale * 100 * 48 / 250 >= 6.5  # its height in pixels, on a card 48 wide
    for x, _, scale in pips:
        assert x + half_a_sign * scale < edge
        assert scale >= 1.4 * corner_scale


def test_the_jokers_corners_differ_in_shape_and_in_colour():
    black, red = (BY_ID[joker.code] for joker in JOKERS)
    assert (used_by(black)[-1], used_by(red)[-1]) == ("moon", "star")
    assert black[0].get("color") == TWO_COLOURS[Suit.SPADES]
    assert red[0].get("color") == TWO_COLOURS[Suit.HEARTS]
    assert all(standalone(joker, four_colour=True) == standalone(joker) for joker in JOKERS)


def test_each_court_has_shapes_that_no_other_has():
    shapes = {card: outlines(card) for card in COURTS}
    for card in COURTS:
        others = [shapes[other] for other in COURTS if other is not card]
        assert len(shapes[card].difference(*others)) >= 5, card.name


@pytest.mark.parametrize("card", [*ALL_FACES, None], ids=lambda card: card.code if card else "back")
def test_a_standalone_file_is_titled_and_refers_to_nothing(card):
    text = standalone(card)
    document = fromstring(text)
    assert document.get("role") == "img"
    assert document.findtext(f"{SVG}title") == (card.name if card else "card back")
    assert "path" in tags(document)
    assert not attributes(document) & {"id", "href", "style"}
    assert not re.search(r"var\(|currentColor", text)


def test_a_standalone_file_keeps_parts_where_they_were_placed():
    moves = {group.get("transform") for group in fromstring(standalone(QUEEN)).iter(f"{SVG}g")}
    eyes = [use for use in BY_ID["face"] if use.get("href") == "#eye"]
    assert len({f"translate({eye.get('x')} 0)" for eye in eyes} & moves) == 2


def test_the_standalone_back_names_no_card():
    names = "|".join(member.name.removesuffix("S") for member in [*Rank, *Suit])
    assert not re.search(rf"\b({names})s?\b", standalone(None), re.IGNORECASE)
    assert standalone(None, four_colour=True) == standalone(None)


def test_a_standalone_file_keeps_its_shape_at_any_width():
    document = fromstring(standalone(QUEEN, width=62.5))
    size = [document.get(name) for name in ("width", "height", "viewBox")]
    assert size == ["62.5", "87.5", "0 0 250 350"]


@pytest.mark.parametrize("width", [0, -1, math.inf, math.nan])
def test_an_impossible_width_is_refused(width):
    with pytest.raises(ValueError, match="positive"):
        standalone(QUEEN, width=width)


def test_a_standalone_file_can_be_four_colour():
    card, blue = Card(Rank.KING, Suit.DIAMONDS), FOUR_COLOURS[Suit.DIAMONDS]
    assert blue not in standalone(card)
    assert blue in standalone(card, four_colour=True)
    assert TWO_COLOURS[Suit.DIAMONDS] not in standalone(card, four_colour=True)


@pytest.mark.parametrize("colour", sorted({*FOUR_COLOURS.values(), *TWO_COLOURS.values()}))
def test_suit_colours_stand_out_from_the_paper(colour):
    assert (luminance(PAPER) + 0.05) / (luminance(colour) + 0.05) >= 4.5


@pytest.mark.parametrize("vision", VISIONS)
def test_the_four_colours_tell_apart(vision):
    for one, other in combinations(Suit, 2):
        seen = [cielab(FOUR_COLOURS[suit], vision) for suit in (one, other)]
        assert math.dist(*seen) >= 28, (one, other)
