from cardcore import Card

ALL_CODES = [rank + suit for suit in "CDHS" for rank in "A23456789TJQK"]


def cards(text):
    return [Card.parse(code) for code in text.split()]


def codes(some_cards):
    return " ".join(card.code for card in some_cards)
