"""What a deal's link opens."""

from flask import abort

from cardcore.freetable.deals import pack_fields, read_pack
from cardcore.tables.forms import RefusedError, deal_name
from cardcore.web.tables import submitted
from cardcore.web.templating import render


def offer_deal() -> str:
    """The deal is started only when the offer is taken."""
    fields = submitted()
    try:
        name, pack = deal_name(fields.get("name", "")), read_pack(fields)
    except RefusedError as error:
        abort(400, str(error))
    return render("shared_deal.html", name=name, pack=pack, pack_fields=pack_fields(pack))
