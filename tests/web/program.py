"""A program at the table, which sees only the JSON."""

import re

JSON = {"Accept": "application/json"}


class Program:
    def __init__(self, app, action, cookie=None):
        self.client, self.action = app.test_client(), action
        if cookie:
            self.client.set_cookie("cardtable", cookie)
        self.look()

    def __getitem__(self, field):
        return self.table[field]

    def look(self):
        self.table = self.client.get(self.action, headers=JSON).json
        return self.table

    def send(self, op, **fields):
        form = {"op": op, "number": self["number"], **fields}
        response = self.client.post(self.action, data=form, headers=JSON)
        self.table = response.json or self.table
        return response

    def do(self, op, **fields):
        response = self.send(op, **fields)
        assert response.status_code == 200, response.text
        return self.table

    def move(self):
        return self.do(f"play:{self['moves'][0]}")


def program(app, table, name="Robbie"):
    """One that has sat down."""
    seated = Program(app, table.action)
    seated.do("join", name=name)
    return seated


def sent_as_json(viewer, *ops):
    """All that the visitor's cookie gets by looking, by waiting, and for these ops."""
    client, action = viewer.client, viewer.action
    replies = [client.get(action, headers=JSON)]
    fields = {"number": replies[0].json["number"], "stamp": "0.0"}
    replies += [
        client.post(action, data={"op": op, **fields}, headers=JSON) for op in ("wait", *ops)
    ]
    return [re.sub(r'"stamp":"[^"]*"', "", reply.text) for reply in replies]
