"""Starting afresh: a new deck, another pack, a named deal, and the link that shares one."""

from urllib.parse import urlencode

from cardcore.freetable.columns import felt_of
from cardcore.freetable.model import Tabletop
from cardcore.packs import JOKERS, MOST_PACKS, USUAL_PACK, Pack, PackError
from cardcore.shuffle import is_random, normalise, random_seed
from cardcore.tables.forms import Form, InvalidError, RefusedError, deal_name, one_of, whole_number
from cardcore.tables.notice import Notice
from cardcore.tables.powers import NOT_THE_HOST
from cardcore.tables.table import Command, Outcome, Table
from cardcore.wording import listed, quoted

_PACK_FIELDS = ("packs", "jokers", "ranks", "suits")
READY_PACKS = {
    "usual": ("Usual 52", USUAL_PACK),
    "jokers": ("With jokers", Pack(jokers=2)),
    "double": ("Two packs", Pack(packs=2)),
    "canasta": ("108 cards", Pack(packs=2, jokers=2)),
    "numbers": ("No courts", Pack.from_codes(ranks="A23456789T")),
    "piquet": ("32 cards", Pack.from_codes(ranks="789TJQKA")),
    "euchre": ("24 cards", Pack.from_codes(ranks="9TJQKA")),
    "pinochle": ("Pinochle", Pack.from_codes(packs=2, ranks="9TJQKA")),
}


def read_pack(form: Form) -> Pack:
    """The pack that a form or a link describes: by default, the usual. Raises InvalidError."""
    packs = whole_number(form.get("packs", "1"), 1, MOST_PACKS, "The number of packs")
    jokers = whole_number(form.get("jokers", "0"), 0, len(JOKERS), "The number of jokers")
    ranks, suits = form.get("ranks", "").split(), form.get("suits", "").split()
    for field, ticked in (("ranks", ranks), ("suits", suits)):
        if field in form and not ticked:
            raise RefusedError(f"A pack needs cards: tick at least one of the {field}.")
    try:
        return Pack.from_codes(packs, jokers, ranks, suits)
    except PackError as error:
        raise InvalidError(str(error)) from error


def pack_fields(pack: Pack) -> dict[str, str]:
    """What ``read_pack`` reads."""
    ranks, suits = (" ".join(part.code for part in parts) for parts in (pack.ranks, pack.suits))
    return dict(zip(_PACK_FIELDS, (str(pack.packs), str(pack.jokers), ranks, suits), strict=True))


def reset(table: Table[Tabletop], command: Command) -> Outcome:
    """A new deck of the same pack, on the felt as it is laid out."""
    top, ended = table.state, _name_in_play(table.state)
    if question := _question(table, command, {"op": "reset"}):
        return question
    top.start(random_seed(), top.pack)
    table.record(command.seat, "reset", top.pack.describe(), ended)
    return Outcome(step="the new deck")


def change_pack(table: Table[Tabletop], command: Command) -> Outcome:
    """``pack`` with the fields of one, or ``pack:NAME`` for one that is ready."""
    if command.argument:
        _, pack = READY_PACKS[one_of(command.argument, READY_PACKS, "a ready pack")]
    else:
        pack = read_pack(command.form)
    if question := _question(table, command, {"op": "pack", **pack_fields(pack)}):
        return question
    table.record(command.seat, "pack", pack.describe(), _name_in_play(table.state))
    _start(table.state, random_seed(), pack)
    return Outcome(step="the new pack")


def start(table: Table[Tabletop], command: Command) -> Outcome:
    """Start a named deal, with the table's pack unless the form gives one.

    In company there are none, so the host starts a random one.
    """
    top, form = table.state, command.form
    if top.is_shared and not form.get("deal"):
        if not table.company.rules_the_cards(command.seat):
            raise RefusedError(NOT_THE_HOST)
        return reset(table, command)
    check_alone(top, "A named deal")
    pack = read_pack(form) if any(field in form for field in _PACK_FIELDS) else top.pack
    _start(top, deal_name(form.get("deal", "")), pack)
    table.record(command.seat, "start", _name_in_play(top))
    return Outcome(step="the named deal")


def share(table: Table[Tabletop], command: Command) -> Outcome:
    """Offer a link to the deal whose name is typed, or else to the one in play."""
    top, typed = table.state, command.form.get("deal", "")
    check_alone(top, "The deal’s link")
    name = deal_name(typed) if typed.strip() else top.deal_name
    which = "this deal" if is_random(name) else f"the deal {quoted(name)}"
    offer = {}
    if normalise(name) != normalise(top.deal_name):
        offer["typed"] = name
        text = f"The link starts {which}, which is not in play here until you press Start."
    else:
        since = ", before the deck was shuffled" if top.shuffles else ""
        text = f"The link starts {which} as it began{since}."
    holds = f"It holds the pack ({top.pack.describe()}) and its order, not a dealt or typed hand."
    usual = pack_fields(USUAL_PACK)
    unusual = {key: value for key, value in pack_fields(top.pack).items() if value != usual[key]}
    offer |= {"query": urlencode({"name": name, **unusual}), "holds": f"{text} {holds}"}
    # A new visitor's table is stored, so that the deal in the link is the deal that they get.
    return Outcome(Notice(text, offer=offer), changed=table.revision == 0)


def check_alone(top: Tabletop, what: str) -> None:
    """Raises RefusedError at a shared table."""
    if top.is_shared:
        raise RefusedError(f"{what} would tell where hidden cards are, so a shared table has none.")


def _question(table: Table[Tabletop], command: Command, answer: dict[str, str]) -> Outcome | None:
    """If the form has ``ask`` and others hold cards: a question, with the fields that say yes."""
    hands, name_of = table.state.hands, table.company.name_of
    holders = [name_of(n) for n, hand in enumerate(hands) if hand.cards and n != command.seat]
    if "ask" not in command.form or not holders:
        return None
    hold = "holds" if len(holders) == 1 else "hold"
    text = f"{listed(holders)} still {hold} cards. Gather every hand for a new deck?"
    return Outcome(Notice(text, offer=answer), changed=False)


def _name_in_play(top: Tabletop) -> str:
    return "" if is_random(top.deal_name) else top.deal_name


def _start(top: Tabletop, name: str, pack: Pack) -> None:
    """Another pack, or someone's deal, begins on the plain table."""
    top.start(name, pack)
    felt_of(top).reopen()
