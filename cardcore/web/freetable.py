"""The front page: the visitor's own free table, and the link to a deal."""

from flask import Blueprint, abort, render_template, url_for
from flask.typing import ResponseReturnValue as Reply

from cardcore.freetable.deals import pack_fields, read_pack
from cardcore.store.model import Own
from cardcore.tables.forms import RefusedError, deal_name
from cardcore.web import tables
from cardcore.web.forms import submitted
from cardcore.web.session import visitor

bp = Blueprint("freetable", __name__)


@bp.get("/")
def page() -> Reply:
    return tables.show(Own(visitor(), "table"), url_for(".act"))


@bp.post("/table")
def act() -> Reply:
    return tables.act(Own(visitor(), "table"), url_for(".act"), page=".page")


@bp.get("/deal")
def offer_deal() -> Reply:
    """The deal is started only when the offer is taken."""
    fields, _ = submitted()
    try:
        name, pack = deal_name(fields.get("name", "")), read_pack(fields)
    except RefusedError as error:
        abort(400, str(error))
    return render_template("shared_deal.html", name=name, pack=pack, pack_fields=pack_fields(pack))
