"""The page of a visitor's record."""

from flask import abort, redirect, request
from werkzeug.wrappers import Response as Reply

from cardcore.match.review.progress import progress_of
from cardcore.service import records
from cardcore.service.service import Service
from cardcore.web.replies import visitor
from cardcore.web.templating import render
from cardcore.wording import quoted


def show(service: Service) -> str:
    record = records.read_record(service.store, visitor())
    return render("review/record.html", progress=progress_of(record))


def act(service: Service) -> Reply:
    if (op := request.form.get("op", "")) != "clear":
        abort(400, f"{quoted(op)} is not an action. Use clear.")
    records.clear(service.store, visitor())
    return redirect(f"{request.script_root}/record", 303)


def recover(service: Service) -> Reply:
    records.set_damage_aside(service.store, visitor())
    return redirect(f"{request.script_root}/record", 303)
