"""What an app has stored, reached through the store's own interface."""

import json

from cardcore.games import GAMES
from cardcore.store.model import Change, Own, Shared

WRITERS = (
    "create",
    "save",
    "update_document",
    "set_document_aside",
    "set_table_aside",
    "leave_damaged_table",
    "end_membership",
)


class Database:
    """Lists each write that the app makes from now on, and reads or tampers with a table."""

    def __init__(self, store):
        self.store, self.writes = store, []
        for name in WRITERS:
            setattr(store, name, self._noting(getattr(store, name)))

    def _noting(self, write):
        def noted(*arguments):
            result = write(*arguments)
            self.writes.append((write.__name__, *arguments))
            return result

        return noted

    def table(self, visitor):
        folder, _, name = visitor.action.rpartition("/")
        address = Shared(name) if folder == "/t" else Own(visitor.id, name)
        return self.store.read(visitor.id, address).table

    def document(self, visitor):
        return json.loads(self.table(visitor).document)

    def game(self, player):
        snapshot = self.document(player)["state"]["game"]
        return GAMES[snapshot["game"]].restore(snapshot)

    def replace(self, visitor, document, **more):
        """Store a document, or any text at all, in place of the visitor's table."""
        table = self.table(visitor)
        text = document if isinstance(document, str) else json.dumps(document)
        self.store.save(table.id, table.revision, Change(text, **more))
