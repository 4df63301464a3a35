from xml.etree.ElementTree import fromstring

from cardcore import art
from cardcore.art import faces
from cardcore.art.library import parts
from tests.core.test_art import SVG, attributes, used_by

SPRITE = fromstring(faces.sprite())


def ids(elements):
    return [element.get("id") for element in elements]


def test_each_court_joker_and_animal_has_a_face_of_its_own():
    symbols = SPRITE.findall(f"{SVG}symbol")
    names = (*faces.PEOPLE, *faces.TWINS, *faces.ANIMALS)
    assert ids(symbols) == list(names)
    assert len({(*used_by(symbol), symbol.get("color")) for symbol in symbols}) == len(names)


def test_the_faces_have_the_parts_that_they_use_and_nothing_that_a_browser_would_drop():
    assert set(used_by(SPRITE)) == set(ids(SPRITE.find(f"{SVG}defs")))
    assert not attributes(SPRITE) & {"style", "class", "clip-path", "mask", "filter"}


def test_every_part_is_in_a_sprite_and_no_animal_is_in_the_decks():
    deck = fromstring(art.sprite())
    assert {*used_by(SPRITE), *used_by(deck)} == set(parts())
    assert "tin-" not in art.sprite()
