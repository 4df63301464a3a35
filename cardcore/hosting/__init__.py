"""Running a server: its settings, its addresses and the ``cardtable`` command."""
