import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.web.visitor import Page, Player, Visitor, stored

MARKUP = '"><script>alert(1)</script>{{7*7}}'


@pytest.mark.parametrize(
    ("form", "status", "words"),
    [
        ({"op": ""}, 400, "is not an action"),
        ({"op": "juggle"}, 400, "“juggle” is not an action"),
        ({"op": ["deal", "deal"]}, 400, "is not an action"),
        *[
            ({"op": f"deal:{n}"}, 400, "1 to 52")
            for n in ("0", "53", "-1", "", "1.5", "²", "9" * 5000)
        ],
        ({"op": "flip"}, 400, "needs a card"),
        ({"op": "flip:0123456789abcdef"}, 409, "no longer on this table"),
        ({"op": "remove:QS"}, 409, "no longer on this table"),
        ({"op": "order"}, 400, "is not an ordering"),
        ({"op": "order", "ordering": "poker"}, 400, "“poker” is not an ordering"),
        ({"op": "move", "card": "deck", "to": "sleeve"}, 400, "“sleeve” is not a place"),
        ({"op": "move", "card": "deck", "to": "deck"}, 409, "already on top"),
        *[
            ({"op": "move", "card": "deck", "to": "felt", "y": y}, 400, "finite number")
            for y in ("nan", "-inf", "1e999", "", "left")
        ],
        *[({"op": f"size:{size}"}, 400, "finite number") for size in ("nan", "inf", "big")],
        ({"op": "size:0"}, 400, "from 75 to 190"),
        ({"op": "four_colour:maybe"}, 400, "on or off"),
        ({"op": "pace:warp"}, 400, "“warp” is not a speed"),
        ({"op": "type", "cards": " "}, 409, "Type some cards"),
        ({"op": "type", "cards": "QS " * 700}, 409, "2,000 characters; this has 2,100"),
        ({"op": "start", "deal": " "}, 409, "Give the deal a name"),
        ({"op": "start", "deal": "x" * 201}, 409, "200 characters; this has 201"),
        ({"op": "start", "deal": "a\0b"}, 409, "one line of plain text"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_bad_input_is_explained_and_changes_nothing(visitor, database, form, status, words):
    visitor.do("deal")
    before = stored(database)
    page = visitor.send(**form)
    assert (page.status_code, page.hand) == (status, "9D")
    assert words in page.status
    assert stored(database) == before


@pytest.mark.parametrize("cookie", ["nonsense", "f" * 48, "F" * 48, "' OR 1=1 --", "é" * 90])
def test_an_unknown_or_malformed_cookie_gets_a_fresh_table(app, visitor, cookie):
    visitor.do("deal")
    stranger = Visitor(app, cookie=cookie)
    assert stranger.page.deck == 52
    stranger.do("deal:2")
    assert stranger.look().deck == 50


def test_text_is_never_markup(app, visitor):
    pages = [
        visitor.send("type", cards=MARKUP),
        visitor.send("start", deal=MARKUP),
        visitor.send("share"),
        visitor.send(MARKUP),
        Player(app, "hearts").send("start", deal=MARKUP, target=MARKUP),
        Page(visitor.client.get("/deal", query_string={"name": MARKUP})),
        Page(visitor.client.get("/cards/<script>.svg")),
        Page(visitor.client.get("/play/<script>")),
    ]
    assert [page.soup.select("script") for page in pages] == [[]] * len(pages)
    assert pages[0].values("#typed", "value") == pages[5].values("[name=deal]", "value") == [MARKUP]


OPS = """deal flip remove move order shuffle reset start share hide show type undo redo size pace
    face_down play pass bid ask next step continue new resume""".split()  # noqa: SIM905
FIELDS = "card to x y ordering cards deal seat target players jack_of_diamonds seed paced"
words = st.text(max_size=12) | st.sampled_from(
    ["", "0", "1", "3", "-1", "nan", "on", "deck", "felt", "hand", "QS", "2C 3C 4C", "K", "9" * 30]
)
ops = st.sampled_from(OPS) | st.tuples(st.sampled_from(OPS), words).map(":".join) | words
forms = st.tuples(ops, st.dictionaries(st.sampled_from(FIELDS.split()), words, max_size=3))
shared_app = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@shared_app
@given(
    st.sampled_from(["table", "hearts", "spades", "gofish"]),
    st.lists(forms, min_size=6, max_size=12),
)
def test_no_form_gives_a_500(app, room, submitted):
    visitor = Visitor(app) if room == "table" else Player(app, room)
    visitor.do("start", deal="fuzz")
    for op, fields in submitted:
        assert visitor.send(op, **fields).status_code in (200, 400, 409)
    assert visitor.client.post(visitor.action, data={"op": op, **fields}).status_code == 303
    assert visitor.look().status_code == 200


@shared_app
@given(
    st.binary(max_size=60),
    st.sampled_from(["application/x-www-form-urlencoded", "multipart/form-data; boundary=x", ""]),
    st.text(max_size=20),
)
def test_no_body_or_address_gives_a_500(app, body, kind, text):
    client = app.test_client()
    assert client.post("/table", data=b"op=type&cards=" + body, content_type=kind).status_code < 500
    assert client.get("/deal", query_string={"name": text}).status_code < 500
    for path in (f"/cards/{text}.svg", f"/play/{text}", f"/static/{text}"):
        assert client.get(path).status_code < 500
